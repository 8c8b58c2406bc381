import type { FightStart, Journal, Store } from '../store/store.ts';
import { stateIn, tableAt, walk } from './history.ts';
import type { Host } from './host.ts';

/** The `seq` that started a fight, or null for none. */
type Began = number | null;

/** For each start, the fight before it. That never changes, so it is worked out once while a table is open. */
const predecessors = new WeakMap<Host, Map<number, Began>>();

/** The latest fight that was cleared away between these entries, and not brought back by an undo. */
async function lastCleared(journal: Journal, table: string, after: number, before: number): Promise<Began> {
  const isUndone = new Map<number, boolean>();
  for await (const { seq, action = seq, events } of walk(journal, table, { after, before, newestFirst: true })) {
    for (const { event } of events) {
      if (event.type === 'fightCleared' && !isUndone.get(action)) {
        return stateIn(await tableAt(journal, table, seq - 1)).fight.began;
      }
      // Reading backwards, the first word on an action is the last that was said.
      if ((event.type === 'undone' || event.type === 'redone') && !isUndone.has(event.action)) {
        isUndone.set(event.action, event.type === 'undone');
      }
    }
  }
  return null;
}

/** The starts that are not undone after entry `last`, oldest first. Only what lies between fights is read. */
export async function standingStarts(store: Store, host: Host, last: number): Promise<FightStart[]> {
  const starts = await store.fightStarts(host.id);
  const first = starts[0]?.seq;
  if (first === undefined) return [];
  const known = predecessors.get(host) ?? new Map<number, Began>();
  predecessors.set(host, known);

  const standing = new Set<number>();
  let { began } = stateIn(await tableAt(store, host.id, last)).fight;
  began ??= await lastCleared(store, host.id, first, last + 1);
  while (began !== null && !standing.has(began)) {
    standing.add(began);
    if (!known.has(began)) known.set(began, await lastCleared(store, host.id, first, began));
    began = known.get(began) ?? null;
  }
  return starts.filter(({ seq }) => standing.has(seq));
}
