// Where each fight begins and ends in a log. The card, the post and `rodada verify` all go by this.
import type { Events, TableEvent } from './events.ts';
import type { LogEntry } from './journal.ts';
import { undoneIn } from './undone.ts';

/** A stretch of entries by `seq`, both ends included. */
export interface Stretch {
  from: number;
  to: number;
}

/** From its start to its ending or closing narration. While it is under way, to the last thing that happened in it. */
export interface RecordedFight extends Stretch {
  ending?: { seq: number; event: Events['fightEnded'] };
}

/** The table's comings and goings, which are no part of a fight's story. */
const housekeeping = new Set<TableEvent['type']>([
  'joined',
  'renamed',
  'seatRemoved',
  'roleChanged',
  'tableRenamed',
  'tableImported',
  'fighterAssigned',
  'fighterReleased',
  'computerSet',
  'paused',
  'unpaused',
]);

export const isHousekeeping = ({ type }: TableEvent): boolean => housekeeping.has(type);

export const isClosingNarration = (event: TableEvent): boolean => event.type === 'narrated' && event.part === 'closing';

const isAside = (event: TableEvent): boolean =>
  ['said', 'sceneSet', 'sceneEnded'].includes(event.type) || isHousekeeping(event);

function extend(fight: RecordedFight, seq: number, event: TableEvent): void {
  if (event.type === 'fightResumed') delete fight.ending;
  if (fight.ending ? isClosingNarration(event) : !isAside(event)) fight.to = seq;
  if (event.type === 'fightEnded') fight.ending = { seq, event };
}

/** The fights whose start is in this log and is not undone, oldest first. Every viewer gets the same stretches. */
export function fightsIn(log: LogEntry[]): RecordedFight[] {
  const isUndone = undoneIn(log);
  const fights: RecordedFight[] = [];
  for (const { seq, events } of log.filter((entry) => !isUndone(entry))) {
    for (const event of events) {
      if (event.type === 'fightStarted') fights.push({ from: seq, to: seq });
      const fight = fights.at(-1);
      if (fight && !event.private) extend(fight, seq, event);
    }
  }
  return fights;
}

export const fightIn = (log: LogEntry[], began: number): RecordedFight | undefined =>
  fightsIn(log.filter(({ seq }) => seq >= began)).find(({ from }) => from === began);
