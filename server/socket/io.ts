import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import type { Config } from '../config.ts';
import { backgroundTurn } from '../fairness.ts';
import { addressOf, isOwnOrigin } from '../network.ts';
import { hangUp } from '../tables/room.ts';
import type { Io } from '../tables/types.ts';
import { cutOff } from './flow-control.ts';

const graceMilliseconds = 2_000;

export const createIo = (config: Config): Io =>
  new Server({
    serveClient: false,
    // Above this Socket.IO closes the connection without a word, so our own limit is lower and gets an answer.
    maxHttpBufferSize: 1_000_000,
    // The `cors` option would not cover WebSockets.
    allowRequest(request, decide) {
      if (!isOwnOrigin(request, config.publicUrl)) return decide('This origin may not connect', false);
      // A crowd comes in a few at a time, between the rolls of those who are already playing.
      void backgroundTurn(addressOf(request, config.trustProxy)).then(() => decide(null, true));
    },
  });

export function attachIo(io: Io, http: HttpServer): void {
  io.attach(http);
  // Nothing else listens to a socket that waits for its turn, so one that broke meanwhile would end the process.
  http.on('upgrade', (_request, socket) => socket.on('error', () => undefined));
  // Socket.IO would close these without an answer, which a proxy takes for a sign that the server is down.
  http.on('upgrade', ({ url = '' }, socket) => {
    if (url.startsWith(`${io.path()}/`)) return;
    socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n', () => socket.destroy());
  });
}

function withinGrace(work: Promise<unknown>): Promise<unknown> {
  let timer: NodeJS.Timeout;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, graceMilliseconds)));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Lets the last answers go out, but waits only so long for a client that does not take them. */
export async function closeIo(io: Io, http: HttpServer): Promise<void> {
  const connections = [...io.sockets.sockets.values(), ...io.of('/community').sockets.values()];
  connections.forEach(hangUp);
  await withinGrace(Promise.all(connections.map(({ conn }) => once(conn, 'close'))));
  await withinGrace(io.close());
  connections.forEach(cutOff);
  http.closeAllConnections();
}
