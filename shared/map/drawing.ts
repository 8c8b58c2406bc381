import type { BattleMap } from './model.ts';
import { type Square, terrains } from './squares.ts';

/** A ready-made map from its drawing, in which `1`, `2` and `3` are floor where the sides gather. */
export function drawn(name: string, drawing: string): BattleMap {
  const rows = drawing.trim().split(/\s+/);
  const starts = ['1', '2', '3'].flatMap((mark) =>
    rows.flatMap((row, y): Square[] => (row.includes(mark) ? [[row.indexOf(mark), y]] : [])),
  );
  return { name, rows: rows.map((row) => row.replace(/\d/g, terrains.floor)), starts };
}
