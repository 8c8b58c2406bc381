import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { createLog } from '../../server/log.ts';
import type { Intervals } from '../../server/store/postgres/peers.ts';
import { openPostgresStore } from '../../server/store/postgres/store.ts';
import { sturdy } from '../server/support.ts';
import { Postgres, sql } from '../support/postgres.ts';
import { type Client, type ManualClock, type Site, spawnServer, startTestServer } from '../support/server.ts';

/** One PostgreSQL for the calling file. Each test makes its own database in it. */
export function usePostgres(): () => Postgres {
  let postgres: Postgres;
  beforeAll(async () => void (postgres = await Postgres.create()));
  afterAll(() => postgres?.remove());
  return () => postgres;
}

export async function openStore(url: string, intervals?: Intervals) {
  const store = await openPostgresStore(url, createLog({ write: () => undefined }), intervals);
  onTestFinished(() => store.close());
  return store;
}

/** Takes out of a database all that the schema has gained since this version. */
export async function rewindSchema(url: string, version: 1 | 2) {
  const added = 'contacts outbox alarms heartbeat secrets communities records listings homes'.split(' ');
  await sql(url, `DROP TABLE ${added.map((name) => `rodada.${name}`).join()}`);
  await sql(url, `ALTER TABLE rodada.tables DROP COLUMN bytes; UPDATE rodada.format SET version = ${version}`);
}

/** A server that takes no notice of the others, so that only its transactions tell it anything. */
export async function deafServer(url: string, clock?: ManualClock) {
  const store = await openStore(url);
  const watch = store.watch.bind(store);
  store.watch = (table) => watch(table, { changed: async () => true, presence: () => undefined });
  return startTestServer({ store, clock });
}

export const spawnOn = (url: string, args = ['--no-rate-limit']) =>
  spawnServer({ args: ['--database-url', url, ...args] });

/** Two server processes, started at the same moment on an empty database. */
export async function twoServers(postgres: Postgres, args?: string[]) {
  const url = await postgres.createDatabase();
  const [one, two] = await Promise.all([spawnOn(url, args), spawnOn(url, args)]);
  return { url, one, two };
}

export const comesBack = { reconnection: true, reconnectionDelay: 20, reconnectionDelayMax: 200 };

/** A duel on Kael's turn, with the GM and Ana on one server, and Bia and a spectator on the other. */
export async function splitDuel(one: Site, two: Site, settings: object = {}) {
  const table = await one.createTable();
  const keys = { ...table.keys, ana: await two.join(table, 'Ana'), bia: await one.join(table, 'Bia') };
  const everyone = await Promise.all([
    one.connect(table, keys.gm, comesBack),
    one.connect(table, keys.ana, comesBack),
    two.connect(table, keys.bia, comesBack),
    two.connect(table, keys.spectator, comesBack),
  ]);
  const [gm, ana, bia, spectator] = everyone;
  const kael = `f${await ana.do({ type: 'addFighters', fighters: [{ name: 'Kael', side: 'A', sheet: sturdy }] })}`;
  const mira = `f${await bia.do({ type: 'addFighters', fighters: [{ name: 'Mira', side: 'B', sheet: sturdy }] })}`;
  await gm.do({ type: 'configure', settings });
  await reach(everyone, await gm.do({ type: 'start', initiative: 'agreed' }));
  return { table, path: `/api/tables/${table.id}`, keys, gm, ana, bia, spectator, everyone, kael, mira };
}

export const reach = (clients: Client[], seq: number) =>
  Promise.all(clients.map((client) => client.until(() => client.seq >= seq)));

export const roster = (client: Client, online: string, watching: number) =>
  client.until(({ presence }) => presence?.online.join() === online && presence.watching === watching);

/** Sends a command under the same id until it is accepted, and returns its `seq`. */
export async function insist(client: Client, command: object, refused = (_code: string): unknown => undefined) {
  for (;;) {
    await client.until(({ socket }) => socket.connected);
    const ack = await client.send(command).catch(() => null);
    if (ack?.ok) return ack.seq;
    if (ack && !['retry', 'store-failed'].includes(ack.code)) throw new Error(`Refused: ${ack.code}`);
    if (ack) await refused(ack.code);
  }
}
