// When a table must be woken, and for how long no server has been running. `heartbeat` has one row: the last time
// that a server ran, and the total of all the time lost. An alarm holds that total as it was when it was set.
import type { Sql, Statement } from './sql.ts';

const week = 7 * 86_400_000;

/** Null takes the table's alarm away. */
export const alarmStatements = (table: string, dueAt: number | null, now: number): Statement[] =>
  dueAt === null
    ? [['DELETE FROM rodada.alarms WHERE table_id = $1', [table]]]
    : [
        // Nobody beats while there are no alarms.
        ['UPDATE rodada.heartbeat SET at = $1 WHERE NOT EXISTS (SELECT 1 FROM rodada.alarms)', [now]],
        [
          `INSERT INTO rodada.alarms SELECT $1, $2, 0, lost FROM rodada.heartbeat WHERE true
           ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at, rung = 0, lost = excluded.lost`,
          [table, dueAt],
        ],
      ];

/** For a table that comes from another database, whose time is not known. Whoever is on the clock starts again. */
export const movedAlarm = (table: string): Statement => [
  'INSERT INTO rodada.alarms SELECT $1, 0, 0, lost - $2 FROM rodada.heartbeat',
  [table, week],
];

export interface Alarm {
  table: string;
  dueAt: number;
  /** How often it has rung without the table moving on. */
  rung: number;
}

export class AlarmRows {
  constructor(private readonly sql: Sql) {}

  async soonest(most: number): Promise<Alarm[]> {
    const rows = await this.sql.read('SELECT table_id, due_at, rung FROM rodada.alarms ORDER BY due_at LIMIT $1', [
      most,
    ]);
    return rows.map(([table, dueAt, rung]) => ({ table: String(table), dueAt: Number(dueAt), rung: Number(rung) }));
  }

  /** Has it ring again then, in case the table does not move. False if another server was first. */
  async claim({ table, dueAt }: Alarm, again: number): Promise<boolean> {
    const sql = 'UPDATE rodada.alarms SET due_at = $3, rung = rung + 1 WHERE table_id = $1 AND due_at = $2 RETURNING 1';
    return (await this.sql.take(sql, [table, dueAt, again])).length > 0;
  }

  /** Records that a server is running. A gap of more than `usual` since the last beat counts as lost. */
  beat(now: number, usual: number): Promise<void> {
    return this.sql.write([
      'UPDATE rodada.heartbeat SET lost = lost + CASE WHEN $1 - at > $2 THEN $1 - at ELSE 0 END, at = $1 WHERE at < $1',
      [now, usual],
    ]);
  }

  /** The time that has been lost since the table's alarm was set. */
  async lostBy(table: string): Promise<number> {
    const sql = 'SELECT heartbeat.lost - alarms.lost FROM rodada.heartbeat, rodada.alarms WHERE table_id = $1';
    return Number((await this.sql.read(sql, [table]))[0]?.[0] ?? 0);
  }
}
