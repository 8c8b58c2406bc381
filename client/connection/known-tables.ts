import type { TableSummary } from '#shared/protocol/messages.ts';
import type { SeatId } from '#shared/table/state.ts';
import { askToPersist, clearSlotsOf, type Slot, slot } from '#client/browser/storage.ts';

type KeyRole = TableSummary['role'];

export interface KnownTable {
  id: string;
  name: string;
  ruleset: TableSummary['ruleset'];
  visited: number;
  /** Every key this browser has been given, newest first. One never overwrites another. */
  keys: { key: string; role: KeyRole; seat?: SeatId }[];
}

const tables = slot<Record<string, KnownTable>>('tables', {});
const tabKey = (id: string): Slot<string> => slot(`key:${id}`, '', { scope: 'tab' });
const strongestFirst: KeyRole[] = ['gm', 'player', 'invitation', 'spectator'];

export const knownTables = (): KnownTable[] => Object.values(tables.read()).sort((a, b) => b.visited - a.visited);

export function keysFor(id: string, roles = strongestFirst): string[] {
  const keys = knownTables().find((table) => table.id === id)?.keys ?? [];
  return roles.flatMap((wanted) => keys.filter(({ role }) => role === wanted).map(({ key }) => key));
}

/** The key that this tab last used, which a reload comes back to. */
export const keyOfThisTab = (id: string): string => tabKey(id).read();

/** Returns whether the key is safely stored. */
export function rememberKey(
  { id, name, ruleset, role }: Pick<TableSummary, 'id' | 'name' | 'ruleset' | 'role'>,
  key: string,
): boolean {
  const all = tables.read();
  const others = all[id]?.keys.filter((each) => each.key !== key) ?? [];
  const seat = all[id]?.keys.find((each) => each.key === key)?.seat;
  // Firefox puts the question to the person, so it is asked only when there is a new seat to lose.
  if ((role === 'gm' || role === 'player') && !keysFor(id).includes(key)) askToPersist();
  tabKey(id).write(key);
  return tables.write({
    ...all,
    [id]: { id, name, ruleset, visited: Date.now(), keys: [{ key, role, seat }, ...others] },
  });
}

/** A notification names a seat and holds no key, so this browser must know which of its keys that is. */
export function rememberSeat(id: string, key: string, seat: SeatId): void {
  const all = tables.read();
  for (const each of all[id]?.keys ?? []) if (each.key === key) each.seat = seat;
  tables.write(all);
}

export const keyOfSeat = (id: string, seat: SeatId | null): string =>
  tables.read()[id]?.keys.find((each) => each.seat === seat)?.key ?? '';

export function forgetTable(id: string): void {
  const { [id]: _forgotten, ...others } = tables.read();
  tables.write(others);
  tabKey(id).clear();
  clearSlotsOf(id);
}
