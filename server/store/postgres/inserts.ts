import type { Cell } from '../rows.ts';
import type { Statement } from './database.ts';

/** The columns of each part of a table, after `table_id`. They are the same in SQLite. */
export const parts = {
  keys: { holder: 'text', hash: 'text', readable: 'text' },
  entries: { seq: 'bigint', at: 'bigint', seat: 'text', command_id: 'text', starts_fight: 'smallint', json: 'text' },
  checkpoints: { seq: 'bigint', json: 'text' },
  portraits: { id: 'text', base64: 'text' },
};
export type Part = keyof typeof parts;

const onConflict: Partial<Record<Part, string>> = {
  keys: 'ON CONFLICT (table_id, holder) DO UPDATE SET hash = excluded.hash, readable = excluded.readable',
  portraits: 'ON CONFLICT DO NOTHING',
};

/** One statement for any number of rows: each column is bound as a list. */
export function insert(part: Part, table: string, rows: Cell[][]): Statement {
  const types = Object.values(parts[part]);
  const lists = types.map((type, column) => `$${column + 2}::${type}[]`);
  return [
    `INSERT INTO rodada.${part} SELECT $1, * FROM unnest(${lists.join(', ')}) ${onConflict[part] ?? ''}`,
    [table, ...types.map((_, column) => rows.map((row) => row[column] ?? null))],
  ];
}

export const insertTable = (row: [id: Cell, diceSecret: Cell, usedAt: Cell, gms: Cell, head: Cell]): Statement => [
  'INSERT INTO rodada.tables VALUES ($1, $2, $3, $4, $5)',
  row,
];

const bytesIn = (part: Part): string =>
  `(SELECT coalesce(sum(octet_length(json)), 0) FROM rodada.${part} WHERE table_id = $1)`;

/** Call it once a new table's rows are in. Each commit then adds its own. */
export const weighTable = (table: string): Statement => [
  `UPDATE rodada.tables SET bytes = ${bytesIn('entries')} + ${bytesIn('checkpoints')} WHERE id = $1`,
  [table],
];

export const rowsPerInsert = 500;
