import type { LogEntry } from './journal.ts';

/** Tells, for an entry, whether its action stands undone at the end of these entries. */
export function undoneIn(entries: LogEntry[]): (entry: LogEntry) => boolean {
  const undone = new Set<number>();
  for (const { events } of entries) {
    for (const event of events) {
      if (event.type === 'undone') undone.add(event.action);
      if (event.type === 'redone') undone.delete(event.action);
    }
  }
  return ({ seq, action }) => undone.has(action ?? seq);
}
