// All that reaches under Socket.IO's public interface, which has no flow control and is slow at sending to a few.
import type { Writable } from 'node:stream';
import type { Message } from './message.ts';
import type { Connection } from './types.ts';

interface WebSocket {
  _socket?: Writable;
  readyState: number;
  OPEN: number;
  bufferedAmount: number;
  isPaused: boolean;
  pause(): void;
  resume(): void;
  terminate(): void;
}

interface Engine {
  readyState: string;
  writeBuffer: { data?: string }[];
  /** Only a WebSocket transport has a `socket`. */
  transport: { socket?: WebSocket };
}

const engineOf = ({ conn }: Connection): Engine => conn as unknown as Engine;

const webSocketOf = (connection: Connection): WebSocket | undefined => engineOf(connection).transport.socket;

/** The stream under an open WebSocket, unless a write to it would overtake packets that Socket.IO still holds. */
function streamOf(connection: Connection): Writable | undefined {
  const { readyState, writeBuffer, transport } = engineOf(connection);
  const { socket } = transport;
  const isClear = socket && socket.readyState === socket.OPEN && readyState === 'open' && writeBuffer.length === 0;
  return isClear ? socket._socket : undefined;
}

/** An event as it arrives. It has an `id` if its sender waits for an answer. */
export interface Incoming {
  /** Its name, then its arguments. */
  data?: unknown[];
  id?: number;
}

/** Takes every event of a connection, in place of Socket.IO's listeners, which do not tell its `id`. */
export function takeEvents(connection: Connection, take: (incoming: Incoming) => void): void {
  Reflect.set(connection, 'onevent', take);
}

export function deliver(connection: Connection, message: Message): void {
  const stream = streamOf(connection);
  if (stream) stream.write(message.frame);
  else connection.conn.write(message.packet);
}

/** Whatever `send` sends to this connection leaves in one write. */
export function inOneWrite(connection: Connection, send: () => void): void {
  const stream = streamOf(connection);
  stream?.cork();
  try {
    send();
  } finally {
    stream?.uncork();
  }
}

/** Roughly how many bytes the client has yet to take. */
export function backlogOf(connection: Connection): number {
  const { writeBuffer, transport } = engineOf(connection);
  return writeBuffer.reduce((total, { data }) => total + (data?.length ?? 0), transport.socket?.bufferedAmount ?? 0);
}

/** Closes once the answers on their way have gone out. Unlike after `disconnect`, the client comes back by itself. */
export function hangUp(connection: Connection): void {
  setImmediate(() => connection.conn.close());
}

/** Closes now, and throws away whatever is unsent. */
export function cutOff(connection: Connection): void {
  const webSocket = webSocketOf(connection);
  connection.conn.close(true);
  webSocket?.terminate();
}

/** Stops reading for a while, so that the sender's own network stack holds the excess. False for long polling. */
export function holdBack(connection: Connection, milliseconds: number): boolean {
  const webSocket = webSocketOf(connection);
  if (!webSocket) return false;
  if (!webSocket.isPaused) setTimeout(() => webSocket.resume(), milliseconds).unref();
  webSocket.pause();
  return true;
}
