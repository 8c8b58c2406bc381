import type { Server, Socket } from 'socket.io';
import type { Refused, ServerEvents } from '#shared/protocol/messages.ts';
import type { Host } from '../tables/host.ts';
import type { Pass } from '../tables/keys.ts';

/** A client may send anything, whatever `ClientEvents` says it should. */
interface Received {
  command(...args: unknown[]): void;
}

interface ConnectionData {
  pass: Pass;
  host: Host;
  /** Why it was sent away. Its commands still in the queue get the same. */
  dismissed?: Refused;
}

export type Io = Server<Received, ServerEvents, Record<never, never>, ConnectionData>;
export type Connection = Socket<Received, ServerEvents, Record<never, never>, ConnectionData>;
