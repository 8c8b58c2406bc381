import type { CharacterView, TableCard } from '#shared/community/views.ts';
import { t } from '#client/text/locale.svelte.ts';

const day = 86_400_000;

/** By the calendar, where the reader is. */
function dayText(at: number, now: number): string {
  const midnight = (time: number): number => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(at) - midnight(now)) / day);
  if (Math.abs(days) > 30) return new Date(at).toLocaleDateString(t.locale);
  return new Intl.RelativeTimeFormat(t.locale, { numeric: 'auto' }).format(days, 'day');
}

export const agoText = (at: number, now: number): string => dayText(Math.min(at, now), now);

export const deadlineText = (at: number, now: number): string =>
  t('community.deadline', {
    day: dayText(at, now),
    time: new Date(at).toLocaleTimeString(t.locale, { timeStyle: 'short' }),
  });

export const recordText = ({ standing }: CharacterView): string => t('community.record', standing);

/** Nothing for a character who is simply approved. */
export function statusText({ retired, proposal, approved }: CharacterView): string | undefined {
  if (retired) return t('community.character.retired');
  return (
    proposal &&
    t(`community.character.${proposal.returned === undefined ? 'waiting' : 'returned'}`, {
      approved: Boolean(approved),
    })
  );
}

/** Where a table stands that is under way. */
export function stateText({ now, people }: TableCard): string {
  if (!now) return t(people ? 'home.phase.setup' : 'community.state.starting');
  const held = now.calls
    .map(({ kind }) => kind)
    .find((kind) => kind === 'verdict' || kind === 'result' || kind === 'contested');
  return [
    now.phase === 'fighting' ? t('community.state.round', { round: now.round }) : t(`home.phase.${now.phase}`),
    now.paused ? t('community.state.paused') : held && t(`community.state.${held}`),
    now.watching ? t('community.state.watching', { count: now.watching }) : '',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** How a duel ended. */
export function outcomeText({ result, sides }: TableCard): string {
  if (!result) return '';
  if (result.annulled) return t('community.result.annulled');
  if (result.corrected) return t('community.result.corrected');
  const loser = sides?.[result.winner === 0 ? 1 : 0].name;
  return t(`community.result.${result.winner === null ? 'fight' : result.how}`, { rounds: result.rounds, loser });
}
