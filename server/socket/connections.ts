import { refuse } from '#shared/encounter/refusal.ts';
import { limits } from '#shared/protocol/limits.ts';
import { backgroundTurn } from '../background.ts';
import type { Services } from '../services.ts';
import { createReceiver } from './commands.ts';
import { backlogOf, cutOff, hangUp, takeEvents } from './transport.ts';
import type { Connection } from './types.ts';

/** A client this far behind is dropped. If it is alive, it reconnects to a fresh snapshot. */
export const backlogLimit = 4 * 1024 * 1024;

const passingFaults = new Set(['retry', 'store-failed']);

/** Socket.IO sends a client's offline commands before `connect` fires, so the key is checked in the handshake. */
async function authenticate({ gate, tables }: Services, connection: Connection): Promise<void> {
  const { table, key } = connection.handshake.auth;
  const pass = await gate.check(connection.request, table, key);
  if (pass.holder === 'player') refuse('invitation-only');
  const host = await tables.open(pass.table);
  // The snapshot comes next, and may weigh a megabyte.
  await backgroundTurn(pass.table);
  if (pass.holder === 'spectator' && host.isFullOfSpectators) refuse('table-full', { limit: limits.spectators });
  connection.data = { pass, host };
}

/** Returns the function that stops its housekeeping. */
export function acceptConnections(services: Services): () => void {
  const { io, refusals, log } = services;
  const receive = createReceiver(services);

  io.use((connection, next) => {
    authenticate(services, connection).then(
      () => next(),
      (error) => {
        const data = refusals.of(error);
        // A client gives up after a `connect_error`, but keeps trying after a closed transport.
        if (!passingFaults.has(data.code)) next(Object.assign(new Error(data.message), { data }));
        hangUp(connection);
      },
    );
  });

  io.on('connection', (connection) => {
    const { host } = connection.data;
    takeEvents(connection, (incoming) => receive(connection, incoming));
    connection.on('disconnect', () => host.detach(connection));
    host.attach(connection).catch((error) => {
      connection.data.dismissed = refusals.of(error, host.id);
      hangUp(connection);
    });
  });

  const watch = setInterval(() => {
    for (const connection of io.sockets.sockets.values()) {
      if (backlogOf(connection) <= backlogLimit) continue;
      log.warn({ table: connection.data.pass.table }, 'dropped a client that stopped reading');
      cutOff(connection);
    }
  }, 1000).unref();
  return () => clearInterval(watch);
}
