// A table is made for every practice, and they would soon bury a person's real tables on the home page.
import { type Slot, slot } from '#client/browser/storage.ts';
import { forgetTable } from '#client/connection/known-tables.ts';

type Kind = 'practice' | 'show';

const latest = (kind: Kind): Slot<string> => slot(`latest-${kind}`, '');

/** Each takes the place of the last of its kind. */
export function replaceLatest(kind: Kind, table: string): void {
  const last = latest(kind).read();
  if (last) forgetTable(last);
  latest(kind).write(table);
}

/** One stays if a friend is invited to it, or if it holds a sheet of the person's own. */
export function keepPractice(table: string): void {
  if (latest('practice').read() === table) latest('practice').clear();
}
