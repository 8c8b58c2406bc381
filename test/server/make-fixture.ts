// `npx tsx test/server/make-fixture.ts FOLDER` plays at a table of each rule set, and keeps the database with what a
// later version must find in it. A released format's fixture is never made again: a new format gets a new folder.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig } from '../../server/config.ts';
import { startServer } from '../../server/server.ts';
import { chainLength } from '../../server/tables/chain.ts';
import { Client, Site } from '../support/server.ts';
import { say, sturdy } from './support.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to write to');
for (const file of ['rodada.db', 'expected.json']) rmSync(join(folder, file), { force: true });
const server = await startServer(readConfig(['--port=0', '--no-rate-limit', `--data=${folder}`], {}));
const site = Object.assign(new Site(), { url: server.url });

async function play(ruleset: string, sheet: object, attack: object, defence: object) {
  const fighters = [
    { name: 'Kael', side: 'A', sheet },
    { name: 'Mira', sheet, veiled: true },
    { name: 'Sniper', sheet, hidden: true },
  ];
  const table = await site.createTable({ ruleset, fighters });
  const keys = { ...table.keys, ana: await site.join(table, 'Ana') };
  const clients = await Promise.all(
    [keys.gm, keys.ana, keys.spectator].map((key) => Client.connect(site.url, table.id, key)),
  );
  const [gm, ana, spectator] = clients;
  await gm.do({ type: 'assignFighter', fighter: 'f1', seat: ana.you.seat });
  await gm.do({ type: 'setNotes', notes: 'Atrás da porta' });
  await ana.do({ ...say('Só para o mestre'), to: [] });
  for (let roll = 0; roll <= chainLength; roll++) await ana.do({ type: 'roll', expression: 'd6' });
  await gm.do({ type: 'start', initiative: 'agreed' });
  await ana.settled();
  const last = { id: 'the-last-command', type: 'attack', prompt: ana.prompt.number, target: 'f1-1', ...attack };
  const seq = await ana.do(last);
  await Promise.all(clients.map((client) => client.settled()));
  for (const client of clients) client.close();
  const { commitment } = spectator.snapshots[0];
  return {
    ruleset,
    id: table.id,
    keys,
    seq,
    commitment,
    last,
    defence,
    views: { gm: gm.view, spectator: spectator.view },
  };
}

const tables = [
  await play('sons-of-freedom', sturdy, { with: 'fist' }, { with: 'dodge' }),
  await play('space-d20', { hp: 99, weapons: [{ name: 'Rifle', proficiency: 30, damage: '1d6' }] }, {}, {}),
];
await server.close();
for (const file of ['server.lock', 'rodada.db-wal', 'rodada.db-shm']) rmSync(join(folder, file), { force: true });
writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(tables, null, 1)}\n`);
