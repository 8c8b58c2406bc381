import type { TableEvent } from '../../table/events.ts';
import type { LogEntry } from '../../table/journal.ts';

/** A fight is known by the `seq` of the entry that started it. */
export type Scope = { kind: 'exchange'; exchange: number } | { kind: 'fight'; began: number } | { kind: 'log' };

export interface Choices {
  /** What not everyone at the table saw. */
  secrets: boolean;
  chat: boolean;
  isUndone(entry: LogEntry): boolean;
}

export interface PostItem {
  event: TableEvent;
  undone: boolean;
}

export const holds = ({ events }: LogEntry, type: TableEvent['type']): boolean =>
  events.some((event) => event.type === type);

/** The table's comings and goings, which are no part of a fight's story. */
const housekeeping = new Set<TableEvent['type']>([
  'joined',
  'renamed',
  'seatRemoved',
  'roleChanged',
  'tableRenamed',
  'fighterAssigned',
  'fighterReleased',
  'paused',
  'unpaused',
]);

function ofExchange(entry: LogEntry, exchange: number): TableEvent[] {
  const isPart = (event: TableEvent): boolean => 'exchange' in event && event.exchange === exchange;
  const blow = entry.events.find((event) => isPart(event) && (event.type === 'defended' || event.type === 'judged'));
  const felled = (event: TableEvent): boolean =>
    event.type === 'wentDown' && blow !== undefined && 'who' in blow && blow.who.id === event.who.id;
  return entry.events.filter((event) => isPart(event) || felled(event));
}

/** A fight runs until the table is cleared, so that a last word, or a fight resumed, belongs to it. */
function ofFight(entries: LogEntry[], began: number, isUndone: Choices['isUndone']): LogEntry[] {
  const onwards = entries.filter(({ seq }) => seq >= began);
  const endsIt = (entry: LogEntry): boolean =>
    entry.seq > began && !isUndone(entry) && (holds(entry, 'fightStarted') || holds(entry, 'fightCleared'));
  const end = onwards.findIndex(endsIt);
  return end < 0 ? onwards : onwards.slice(0, end);
}

/** The events that an export tells, out of one viewer's log. */
export function select(entries: LogEntry[], scope: Scope, { secrets, chat, isUndone }: Choices): PostItem[] {
  const isWanted = (event: TableEvent): boolean =>
    (secrets || !event.private) &&
    (chat || event.type !== 'said') &&
    (scope.kind === 'log' || !housekeeping.has(event.type));
  return (scope.kind === 'fight' ? ofFight(entries, scope.began, isUndone) : entries).flatMap((entry) =>
    (scope.kind === 'exchange' ? ofExchange(entry, scope.exchange) : entry.events)
      .filter(isWanted)
      .map((event) => ({ event, undone: isUndone(entry) })),
  );
}
