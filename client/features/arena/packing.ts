import type { Team } from './teams.ts';

/** How a wing's boards are drawn. Without columns, they are roomy. */
export interface Packing {
  columns?: number;
  /** Leaves out the conditions, so that every row has one height. */
  bare?: boolean;
}

/** What fits in a wing of a 720-pixel overlay. */
const room = { roomyFighters: 4, denseRows: 14, rowsPerHeading: 1.4 };

/** Teams that share a wing get short rows. Where nobody can scroll, they also get as many columns as they need. */
export function packingOf(teams: Team[], canScroll: boolean): Packing {
  if (canScroll) return teams.length > 1 ? { columns: 1 } : {};
  const sizes = teams.map(({ members }) => members.length);
  const largest = Math.max(0, ...sizes);
  if (teams.length < 2 && largest <= room.roomyFighters) return {};
  const rowsWith = (columns: number): number =>
    sizes.reduce((rows, size) => rows + Math.ceil(size / columns) + room.rowsPerHeading, 0);
  let columns = 1;
  while (columns < largest && rowsWith(columns) > room.denseRows) columns += 1;
  // A condition takes about a row, and few fighters bear one at a time.
  return { columns, bare: rowsWith(columns) > room.denseRows - room.roomyFighters || columns > 1 };
}
