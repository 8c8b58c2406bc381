import { io, type Socket } from 'socket.io-client';
import type { ClientEvents, ServerEvents } from '#shared/protocol/messages.ts';

export type Line = Socket<ServerEvents, ClientEvents>;

/** Starts to reach the server, which needs no key. The socket joins a table once it has `auth` and is told to connect. */
export function openLine(): Line {
  const socket = io({
    autoConnect: false,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    reconnectionDelayMax: 3000,
    timeout: 8000,
    forceNew: true,
  });
  socket.io.open();
  return socket;
}
