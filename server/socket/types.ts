import type { Server, Socket } from 'socket.io';
import type { ClientEvents, Refused, ServerEvents } from '#shared/protocol/messages.ts';
import type { Host } from '../tables/host.ts';
import type { Pass } from '../tables/keys.ts';

interface ConnectionData {
  pass: Pass;
  host: Host;
  /** Why it was sent away. Its commands still in the queue get the same. */
  dismissed?: Refused;
}

export type Io = Server<ClientEvents, ServerEvents, Record<never, never>, ConnectionData>;
export type Connection = Socket<ClientEvents, ServerEvents, Record<never, never>, ConnectionData>;
