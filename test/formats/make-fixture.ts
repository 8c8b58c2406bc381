// `npx tsx test/formats/make-fixture.ts FOLDER` plays at a table of each rule set, and keeps the database, the GMs'
// archives and what a later version must find in them.
// A released format's fixture is never made again: a new format gets a new folder.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig } from '../../server/config.ts';
import { startServer } from '../../server/server.ts';
import { chainLength } from '../../server/tables/chain.ts';
import { png } from '../record/archives.ts';
import { say, sturdy } from '../server/support.ts';
import { Client, ManualClock, Site } from '../support/server.ts';
import { tour } from './tour.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to write to');
for (const file of ['rodada.db', 'expected.json']) rmSync(join(folder, file), { force: true });
const clock = new ManualClock(Date.now());
const server = await startServer(readConfig(['--port=0', '--no-rate-limit', `--data=${folder}`], {}), { clock });
const site = Object.assign(new Site(), { url: server.url });

async function play(ruleset: Parameters<typeof tour>[0], sheet: object, attack: object, defence: object) {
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
  const path = `/api/tables/${table.id}`;
  const upload = { method: 'POST', headers: { authorization: `Bearer ${keys.gm}` }, body: png };
  const { id: portrait } = JSON.parse(await (await fetch(`${site.url}${path}/portraits`, upload)).text());
  const guest = await Client.connect(site.url, table.id, await site.join(table, 'Visita'));
  await tour(ruleset, { gm, ana, guest, clock, sheet, portrait });
  await gm.do({ type: 'setNotes', notes: 'Atrás da porta' });
  await ana.do({ ...say('Só para o mestre'), to: [] });
  for (let roll = 0; roll <= chainLength; roll++) await ana.do({ type: 'roll', expression: 'd6' });
  await gm.do({ type: 'start', initiative: 'agreed', order: ['f1', 'f1-1', 'f1-2'] });
  await ana.settled();
  const last = { id: 'the-last-command', type: 'attack', prompt: ana.prompt.number, target: 'f1-1', ...attack };
  const seq = await ana.do(last);
  await Promise.all(clients.map((client) => client.settled()));
  for (const client of clients) client.close();
  writeFileSync(join(folder, `${ruleset}.archive.json`), (await site.get(`${path}/archive`, keys.gm)).text);
  const { commitment } = spectator.snapshots[0];
  return {
    ruleset,
    id: table.id,
    keys,
    seq,
    commitment,
    portrait,
    last,
    defence,
    views: { gm: gm.view, spectator: spectator.view },
  };
}

const marksman = {
  hp: 99,
  weapons: [{ name: 'Rifle', proficiency: 30, damage: '1d6' }],
  armour: { kind: 'medium' },
  abilities: [{ name: 'Dardo', cost: 'free', damage: '1d4', condition: { name: 'Tonto', turns: 2 }, uses: 2 }],
};
const tables = [
  await play('sons-of-freedom', sturdy, { with: 'fist' }, { with: 'dodge' }),
  await play('space-d20', marksman, {}, {}),
];
await server.close();
for (const file of ['server.lock', 'rodada.db-wal', 'rodada.db-shm']) rmSync(join(folder, file), { force: true });
writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(tables, null, 1)}\n`);
