import { isKnown, standingSides } from '#shared/encounter/fighters.ts';
import type { Prompt } from '#shared/encounter/model.ts';
import { isComputers } from '#shared/table/control.ts';
import { isDeserted } from '#shared/table/deadlines.ts';
import { listText, sideText } from '#shared/text/phrases.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';
import { endingIn, winnersText } from '../fighters/winners.ts';

export const dateAndHour = (time: number): string =>
  new Date(time).toLocaleString(t.locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
  });

export const isBenched = (table: Table): boolean => table.view.bench?.some(({ id }) => table.owns(id)) ?? false;

/** What this viewer should do next, before a fight. */
export function setupStep(table: Table): 'gather' | 'divide' | 'start' | 'choose' | 'wait' {
  const { isGm, isSeated, own, fight, view } = table;
  if (isGm && standingSides(fight).length > 1) return 'start';
  if (isGm) return Object.keys(view.owners).length > 1 ? 'divide' : 'gather';
  return isSeated && own.length === 0 && !isBenched(table) ? 'choose' : 'wait';
}

function promptText(table: Table, prompt: Prompt, mine: boolean): string {
  const { fight, ui } = table;
  const fighter = fight.fighters[prompt.fighter];
  const names = mine ? [fighter?.name ?? ''] : fight.prompts.map((each) => table.nameOf(each.fighter));
  const summary = fight.turn ? ui.turnSummary(fight.turn, isKnown(fighter) ? fighter : undefined) : '';
  const part = 'part' in prompt ? String(prompt.part) : undefined;
  const values = { name: listText(t, names), other: table.nameOf(prompt.other), summary, part, blast: prompt.blast };
  return t(mine ? `yours.${prompt.kind}` : `waiting.${prompt.kind}`, values);
}

/** What a community has put in the place of its duel's own ending, if anything. */
export function rulingText({ view, fighters, fight }: Table): string | undefined {
  const { calledOff, awarded } = view.duel?.result ?? {};
  const who = fighters.find(({ side }) => side === awarded && side !== fight.winner)?.name;
  return calledOff ? t('event.duelCalledOff') : who && t('event.resultCorrected', { who });
}

function endText({ connection }: Table): string {
  const ending = endingIn(connection.log);
  if (!ending) return t('waiting.over');
  const winners = winnersText(ending);
  if (ending.winner && winners === sideText(t, ending.winner)) return t('waiting.sideWon', { side: winners });
  return winners ? t('event.fightEnded', { winners }) : t('event.fightStopped');
}

/** The one line that says whom the table is waiting for, and to do what. */
export function waitingLine(table: Table): { text: string; mine: boolean; deadline?: number } {
  const { fight, view } = table;
  const deadline = view.clock?.deadline;
  if (isDeserted(view)) return { text: t('waiting.deserted', { gm: table.isGm }), mine: table.isGm };
  if (view.paused) return { text: t('waiting.paused'), mine: false };
  const own = fight.prompts.find((prompt) => table.isMine(prompt));
  const prompt = own ?? fight.prompts[0];
  if (own) return { text: promptText(table, own, true), mine: true, deadline };
  const ask = view.asks.find((each) => table.isMine(each));
  if (ask) return { text: t('yours.test', { name: table.nameOf(ask.fighter) }), mine: true, deadline: ask.deadline };
  if (prompt && fight.prompts.every((each) => isComputers(view, each))) {
    return { text: t('waiting.computer', { name: table.nameOf(prompt.fighter) }), mine: false };
  }
  if (prompt) return { text: promptText(table, prompt, false), mine: false, deadline };
  if (fight.phase === 'over') return { text: rulingText(table) ?? endText(table), mine: false };
  if (fight.phase !== 'setup') return { text: t('waiting.gm'), mine: false };
  const step = setupStep(table);
  const asked = view.asks.map(({ fighter }) => table.nameOf(fighter));
  if (asked.length > 0)
    return { text: t('test.waiting', { names: listText(t, asked) }), mine: false, deadline: view.asks[0]?.deadline };
  if (view.scene && step !== 'choose') return { text: t('waiting.scene'), mine: false };
  if (step === 'wait' && view.settings.practice) return { text: t('empty.wait'), mine: false };
  return { text: t(`waiting.setup.${step}`), mine: step !== 'wait' };
}
