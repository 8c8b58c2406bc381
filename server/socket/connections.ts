import { between, read } from '#shared/base/fields.ts';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import { codecVersion } from '#shared/protocol/codec.ts';
import { backgroundTurn } from '../fairness.ts';
import { addressOf } from '../network.ts';
import type { Services } from '../services.ts';
import { hangUp } from '../tables/room.ts';
import type { Connection } from '../tables/types.ts';
import { createReceiver } from './commands.ts';
import { backlogOf, cutOff } from './flow-control.ts';
import { handshake } from './handshake.ts';

/** A client this far behind is dropped. If it is alive, it reconnects to a fresh snapshot. */
export const backlogLimit = 4 * 1024 * 1024;

/** Socket.IO sends a client's offline commands before `connect` fires, so the key is checked in the handshake. */
async function authenticate({ gate, tables, config }: Services, connection: Connection): Promise<void> {
  const { table, key, protocol: given, codec } = connection.handshake.auth;
  // A client that is newer than this server is let in too. The snapshot tells it which version it has reached.
  const protocol = read(between(1, 9_999), given ?? 1, ['protocol']);
  const form = read(between(0, 9_999), codec ?? 0, ['codec']) >= codecVersion ? 'compact' : 'json';
  const pass = await gate.check(connection.request, table, key);
  if (pass.holder === 'player') refuse('invitation-only');
  const host = await tables.open(pass.table);
  // The snapshot comes next, and may weigh a megabyte.
  await backgroundTurn(pass.table);
  if (pass.holder === 'spectator' && host.isFullOfSpectators) refuse('table-full', { limit: limits.spectators });
  connection.data = { pass, host, protocol, form, address: addressOf(connection.request, config.trustProxy) };
}

/** Returns the function that stops its housekeeping. */
export function acceptConnections(services: Services): () => void {
  const { io, refusals, log } = services;
  const receive = createReceiver(services);

  io.use(handshake(refusals, (connection) => authenticate(services, connection)));

  io.on('connection', (connection) => {
    const { host } = connection.data;
    connection.onAny((event, ...args) => receive(connection, event, args));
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
