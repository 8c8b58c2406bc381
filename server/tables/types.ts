import type { Server, Socket } from 'socket.io';
import type { ClientEvents, Refused, ServerEvents } from '#shared/protocol/messages.ts';
import type { Translators } from '#shared/notices/translators.ts';
import type { Budgets } from '../budgets.ts';
import type { Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Health } from '../health.ts';
import type { Log } from '../log.ts';
import type { Courier } from '../outbox/courier.ts';
import type { Refusals } from '../refusals.ts';
import type { Store } from '../store/store.ts';
import type { Alarms } from './alarms.ts';
import type { IdleAudiences } from './audience/idle.ts';
import type { Host } from './host.ts';
import type { Pass } from './keys.ts';

interface ConnectionData {
  pass: Pass;
  host: Host;
  /** Whose budget its commands use. */
  address: string;
  /** The protocol version that the client speaks. */
  protocol: number;
  /** How it gets updates. */
  form: 'json' | 'compact';
  /** Its page is out of sight. */
  isAway?: boolean;
  /** Why it was sent away. Its commands still in the queue get the same. */
  dismissed?: Refused;
}

export type Io = Server<ClientEvents, ServerEvents, Record<never, never>, ConnectionData>;
export type Connection = Socket<ClientEvents, ServerEvents, Record<never, never>, ConnectionData>;

/** What an open table needs. */
export interface TableServices {
  config: Config;
  clock: Clock;
  log: Log;
  io: Io;
  store: Store;
  refusals: Refusals;
  health: Health;
  budgets: Budgets;
  idleAudiences: IdleAudiences;
  translators: Translators;
  courier: Courier;
  alarms: Alarms;
}
