// What this browser keeps of each community. One key never overwrites another.
import type { CommunityRole, FrontPage } from '#shared/community/views.ts';
import { askToPersist, clearSlotsOf, slot, type Slot } from '#client/browser/storage.ts';
import { communityStore, type KnownCommunity } from '#client/connection/known-communities.ts';
import { forgetTable, knownTables } from '#client/connection/known-tables.ts';

const strongestFirst: CommunityRole[] = ['founder', 'referee', 'member', 'invitation', 'visitor'];
const tabKey = (id: string): Slot<string> => slot(`community-key:${id}`, '', { scope: 'tab' });

export const keysOf = (id: string): KnownCommunity['keys'] => communityStore.read()[id]?.keys ?? [];

/** The key that this tab last used, which a reload comes back to. */
export const keyOfThisTab = (id: string): string => tabKey(id).read();

/** A member's request for a new link. If its answer is lost, asking again is the only way to that link. */
export const replacing = (id: string): Slot<{ key: string; command: object } | null> => slot(`${id}:replacing`, null);

/** Returns whether the key is safely stored. */
export function rememberKey({ id, name, ruleset, role, you }: FrontPage, key: string): boolean {
  const known = keysOf(id);
  const others = known.filter((each) => each.key !== key);
  if (you && others.length === known.length) askToPersist();
  const keys = [{ key, role }, ...others].sort(
    (a, b) => strongestFirst.indexOf(a.role) - strongestFirst.indexOf(b.role),
  );
  tabKey(id).write(key);
  return communityStore.write({ ...communityStore.read(), [id]: { id, name, ruleset, visited: Date.now(), keys } });
}

/** For a key that its holder has given up. */
export function dropKey(id: string, key: string): void {
  const all = communityStore.read();
  const known = all[id];
  if (known) communityStore.write({ ...all, [id]: { ...known, keys: known.keys.filter((each) => each.key !== key) } });
}

export function forgetCommunity(id: string): void {
  // A member's key is also kept with each table where they sat.
  const own = keysOf(id).map(({ key }) => key);
  for (const table of knownTables()) if (table.keys.some(({ key }) => own.includes(key))) forgetTable(table.id);
  const { [id]: _forgotten, ...others } = communityStore.read();
  communityStore.write(others);
  tabKey(id).clear();
  clearSlotsOf(id);
}
