import type { Events } from '#shared/table/events.ts';
import { listText, sideText } from '#shared/text/phrases.ts';
import type { Log } from '#client/connection/log.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';

export type Ending = Events['fightEnded'];

const mostNames = 3;

/** How the fight that is over ended, once the log reaches back that far. The roster may have changed since. */
export function endingIn(log: Log): Ending | undefined {
  const isEnding = (event: { type: string }): event is Ending => event.type === 'fightEnded';
  return log.entries.findLast((entry) => entry.events.some(isEnding) && !log.isUndone(entry))?.events.find(isEnding);
}

/** The winners by name or, when they are many, by side. Empty when nobody won. */
export function winnersText({ winner, winners }: Ending): string {
  const names = winners.map(({ name }) => name);
  return winner && names.length > mostNames ? sideText(t, winner) : listText(t, names);
}
