import type { Clock } from '../clock.ts';
import type { Log } from '../log.ts';
import { Rounds } from '../rounds.ts';
import { type Alarm, AlarmRows } from '../store/alarms.ts';
import type { Sql } from '../store/sql.ts';

/** In milliseconds. A gap between beats that is longer than `outage` means that no server was running. */
const waits = { beat: 5_000, outage: 12_000, firstRepeat: 30_000, longestRepeat: 86_400_000 };

const mostAtOnce = 20;

/** Opens each table whose deadline has come, or whose computer has to move, and keeps count of the time that was lost. */
export class Alarms {
  readonly #rows: AlarmRows;
  readonly #rounds: Rounds;
  #open: (table: string) => Promise<unknown> = async () => undefined;
  /** Undefined until this server has first beaten, or found no alarms. */
  #beatAt: number | undefined;
  #hasAlarms = false;

  constructor(
    sql: Sql,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.#rows = new AlarmRows(sql);
    this.#rounds = new Rounds('the alarms', () => this.#round(), waits.beat, clock, log);
  }

  /** `open` loads a table, whose own timers then do what is due. */
  start(open: (table: string) => Promise<unknown>): Promise<void> {
    this.#open = open;
    return this.#rounds.soon();
  }

  /** Resolves once the tables that are due have been opened. */
  settled(): Promise<void> {
    return this.#rounds.soon();
  }

  /** For how long no server has been running, since the table's deadlines were set. */
  async lostBy(table: string): Promise<number> {
    // A machine that has just woken from sleep has not yet recorded the gap.
    await this.#beat();
    return this.#rows.lostBy(table);
  }

  async close(): Promise<void> {
    await this.#rounds.close();
    if (this.#hasAlarms) await this.#rows.beat(this.clock.now(), waits.outage).catch(() => undefined);
  }

  async #beat(): Promise<void> {
    const now = this.clock.now();
    if (this.#beatAt !== undefined && Math.abs(now - this.#beatAt) < waits.beat / 2) return;
    // However short a restart was, it counts.
    await this.#rows.beat(now, this.#beatAt === undefined ? 0 : waits.outage);
    this.#beatAt = now;
  }

  async #round(): Promise<number> {
    const alarms = await this.#rows.soonest(mostAtOnce);
    this.#hasAlarms = alarms.length > 0;
    // A server that starts with no alarms set has no restart to make up for, so its first beat is an ordinary one.
    if (this.#hasAlarms) await this.#beat();
    else this.#beatAt ??= 0;
    const now = this.clock.now();
    for (const alarm of alarms) if (alarm.dueAt <= now) await this.#ring(alarm, now);
    return alarms[0]?.dueAt ?? Infinity;
  }

  /** A table that cannot move, being full or damaged, is tried less and less often. */
  async #ring(alarm: Alarm, now: number): Promise<void> {
    const { table, rung } = alarm;
    const again = now + Math.min(waits.longestRepeat, waits.firstRepeat * 2 ** rung);
    if (!(await this.#rows.claim(alarm, again))) return;
    await this.#open(table).catch((error: unknown) => this.log.error({ error, table }, 'a table could not be woken'));
  }
}
