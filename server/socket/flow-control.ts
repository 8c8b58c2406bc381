// The only code that reaches under Socket.IO, which offers no way to see a backlog, to stop reading or to cut a socket.
import type { Connection } from '../tables/types.ts';

interface WebSocket {
  bufferedAmount: number;
  isPaused: boolean;
  pause(): void;
  resume(): void;
  terminate(): void;
}

interface Engine {
  writeBuffer: { data?: string }[];
  /** Only a WebSocket transport has a `socket`. */
  transport: { socket?: WebSocket };
}

const engineOf = ({ conn }: Connection): Engine => conn as unknown as Engine;

const webSocketOf = (connection: Connection): WebSocket | undefined => engineOf(connection).transport.socket;

/** Roughly how many bytes the client has yet to take. */
export function backlogOf(connection: Connection): number {
  const { writeBuffer, transport } = engineOf(connection);
  return writeBuffer.reduce((total, { data }) => total + (data?.length ?? 0), transport.socket?.bufferedAmount ?? 0);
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
