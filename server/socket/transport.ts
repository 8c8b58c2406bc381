// All that reaches under Socket.IO's public interface, which has no flow control.
import type { Connection } from './types.ts';

interface WebSocket {
  isPaused: boolean;
  pause(): void;
  resume(): void;
  terminate(): void;
}

const webSocketOf = ({ conn: { transport } }: Connection): WebSocket | undefined =>
  transport.name === 'websocket' ? Reflect.get(transport, 'socket') : undefined;

/** How many characters wait behind a write that the client has not taken yet. */
export function backlogOf({ conn }: Connection): number {
  const packets: { data?: string }[] = Reflect.get(conn, 'writeBuffer');
  return packets.reduce((total, { data }) => total + (data?.length ?? 0), 0);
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
