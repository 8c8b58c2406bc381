import type { TableEvent } from '../../table/events.ts';
import { fightIn, isClosingNarration, isHousekeeping, type Stretch } from '../../table/fights.ts';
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

function ofExchange(entry: LogEntry, exchange: number): TableEvent[] {
  const isPart = (event: TableEvent): boolean => 'exchange' in event && event.exchange === exchange;
  const struck = entry.events.flatMap((event) =>
    isPart(event) && (event.type === 'defended' || event.type === 'judged') ? event.who.id : [],
  );
  const felled = (event: TableEvent): boolean => event.type === 'wentDown' && struck.includes(event.who.id);
  return entry.events.filter((event) => isPart(event) || felled(event));
}

/** A fight stops at its ending. Of what follows, only the closing narration belongs to it. */
function ofFight(entries: LogEntry[], began: number): LogEntry[] {
  const fight = fightIn(entries, began);
  if (!fight) return [];
  const [end, last] = fight.ending ? [fight.ending.seq, fight.to] : [Infinity, Infinity];
  return entries
    .filter(({ seq }) => seq >= began && seq <= last)
    .map((entry) => (entry.seq > end ? { ...entry, events: entry.events.filter(isClosingNarration) } : entry));
}

/** The entries that a post's fingerprint covers. There are none if nothing in its scope was public. */
export function stretchOf(entries: LogEntry[], scope: Scope): Stretch | undefined {
  if (scope.kind === 'fight') return fightIn(entries, scope.began);
  const told = entries.filter((entry) =>
    (scope.kind === 'exchange' ? ofExchange(entry, scope.exchange) : entry.events).some((event) => !event.private),
  );
  const [first, last] = [told[0], told.at(-1)];
  return first && last && { from: first.seq, to: last.seq };
}

/** The events that an export tells, out of one viewer's log. */
export function select(entries: LogEntry[], scope: Scope, { secrets, chat, isUndone }: Choices): PostItem[] {
  const isWanted = (event: TableEvent): boolean =>
    (secrets || !event.private) && (chat || event.type !== 'said') && (scope.kind === 'log' || !isHousekeeping(event));
  return (scope.kind === 'fight' ? ofFight(entries, scope.began) : entries).flatMap((entry) =>
    (scope.kind === 'exchange' ? ofExchange(entry, scope.exchange) : entry.events)
      .filter(isWanted)
      .map((event) => ({ event, undone: isUndone(entry) })),
  );
}
