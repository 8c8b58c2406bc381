import type { BoutView } from '#shared/community/views.ts';

export interface Placed {
  bout: BoutView;
  /** From 0. */
  row: number;
  rows: number;
}

export const isBye = ({ corners }: BoutView): boolean => corners.includes('bye');

/** The round that a narrow screen opens on: that of the viewer's next bout, or else the earliest that is undecided. */
export function openingRound(rounds: BoutView[][], isOwn: (bout: BoutView) => boolean): number {
  const undecided = rounds.map((bouts) => bouts.filter(({ winner }) => winner === undefined));
  const found = [undecided.findIndex((bouts) => bouts.some(isOwn)), undecided.findIndex((bouts) => bouts.length > 0)];
  return found.find((round) => round >= 0) ?? rounds.length - 1;
}

/** Gives each bout the rows of the two that lead to it. A bye takes no room, since the next bout tells of it. */
export function layOut(rounds: BoutView[][]): Placed[][] {
  const columns: Placed[][] = rounds.map(() => []);
  /** Returns how many rows it took. */
  function place(round: number, index: number, row: number): number {
    const bout = rounds[round]?.[index];
    if (!bout || isBye(bout)) return 0;
    const above = place(round - 1, 2 * index, row);
    const rows = Math.max(1, above + place(round - 1, 2 * index + 1, row + above));
    columns[round]?.push({ bout, row, rows });
    return rows;
  }
  let row = 0;
  for (const index of rounds.at(-1)?.keys() ?? []) row += place(rounds.length - 1, index, row);
  return columns;
}
