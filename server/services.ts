import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Gate } from './gate.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import type { Reach } from './network.ts';
import type { Refusals } from './refusals.ts';
import type { Io } from './socket/types.ts';
import type { Store } from './store/store.ts';
import type { Tables } from './tables/tables.ts';

/** What an open table needs. */
export interface TableServices {
  config: Config;
  clock: Clock;
  log: Log;
  store: Store;
  refusals: Refusals;
}

/** What routes and socket handlers need. */
export interface Services extends TableServices {
  io: Io;
  tables: Tables;
  gate: Gate;
  /** Only if the operator has asked for them. */
  metrics?: Metrics;
  reach(): Reach;
}
