// Plays a little of everything, and keeps the database, its files and what a later version must find in them.
// A released format's fixture is never made again: a new format gets a new folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { compendiumFile } from '#shared/compendium/file.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import { databaseFile } from '../../server/store/sqlite/folder.ts';
import { chainLength } from '../../server/tables/chain.ts';
import { beat, challenge, found, surrender } from '../community/support.ts';
import { sonsEntries, spaceEntries } from '../compendium/support.ts';
import { put, standIns, subscribe } from '../outbox/support.ts';
import { png } from '../record/archives.ts';
import { say, sturdy } from '../server/support.ts';
import { commandIds } from '../support/client.ts';
import { type InProcessServer, ManualClock, rodada, startTestServer } from '../support/server.ts';
import { communityPages, nowhere, readdress } from './fixture.ts';
import { eveningTour, tour } from './tour.ts';

const marksman = {
  hp: 99,
  weapons: [{ name: 'Rifle', proficiency: 30, damage: '1d6', range: 30 }],
  armour: { kind: 'medium' },
  abilities: [{ name: 'Dardo', cost: 'free', damage: '1d4', condition: { name: 'Tonto', turns: 2 }, uses: 2 }],
};

const systems = [
  {
    ruleset: 'sons-of-freedom',
    sheet: sturdy,
    entries: sonsEntries,
    attack: { with: 'fist' },
    defence: { with: 'dodge' },
  },
  { ruleset: 'space-d20', sheet: marksman, entries: spaceEntries, attack: {}, defence: {} },
] as const;

interface Studio {
  server: InProcessServer;
  clock: ManualClock;
  keep(file: string, text: string): void;
}

/** Leaves the table with an attack that waits for its defence. */
async function playTable(
  { server, clock, keep }: Studio,
  { ruleset, sheet, entries, ...moves }: (typeof systems)[number],
) {
  const fighters = [
    { name: 'Kael', side: 'A', sheet },
    { name: 'Mira', sheet, veiled: true },
    { name: 'Sniper', sheet, hidden: true },
  ];
  const table = await server.createTable({ ruleset, fighters });
  const keys = { ...table.keys, ana: await server.join(table, 'Ana') };
  const clients = await Promise.all([keys.gm, keys.ana, keys.spectator].map((key) => server.connect(table, key)));
  const [gm, ana, spectator] = clients;
  await gm.do({ type: 'assignFighter', fighter: 'f1', seat: ana.you.seat });
  const path = `/api/tables/${table.id}`;
  const portrait = await server.addPortrait(table, keys.gm, png);
  const guest = await server.connect(table, await server.join(table, 'Visita'));
  const party = { gm, ana, guest, clock, sheet, portrait };
  await tour(ruleset, party);
  await gm.do({ type: 'setNotes', notes: 'Atrás da porta' });
  await ana.do({ ...say('Só para o mestre'), to: [] });
  for (let roll = 0; roll <= chainLength; roll++) await ana.do({ type: 'roll', expression: 'd6' });
  await eveningTour(party, entries);
  const last = { id: 'the-last-command', type: 'attack', prompt: ana.prompt.number, target: 'f1-1', ...moves.attack };
  const seq = await ana.do(last);
  await Promise.all(clients.map((client) => client.settled()));
  for (const client of clients) client.close();
  keep(`${ruleset}.archive.json`, (await server.get(`${path}/archive`, keys.gm)).text);
  keep(`${ruleset}.compendium.json`, compendiumFile(rulesetOf(ruleset), gm.view.compendium));
  const views = { gm: gm.view, spectator: spectator.view };
  return { ruleset, id: table.id, keys, seq, portrait, last, defence: moves.defence, views };
}

/** Leaves a result of each kind, a challenge, a sheet to review, and a tournament's first bout. */
async function playCommunity({ server, keep }: Studio) {
  const { id, keys, founder, ana, bia, caio, duda } = await found(server, 4);
  await founder.do({ type: 'setRank', member: duda.id, rank: 'referee' });
  await founder.do({ type: 'editCompendium', edit: { put: sonsEntries.map((entry) => ({ entry })) } });
  await beat(ana, bia);
  await founder.do({ type: 'annul', table: await beat(bia, caio) });
  const disputed = await challenge(caio, duda);
  const seats = await Promise.all([caio.sit(disputed), duda.sit(disputed)]);
  await surrender(seats[0], seats[1]);
  await seats[0].settled();
  await seats[0].do({ type: 'contestResult', result: seats[0].view.duel.result.number, reason: 'Caiu a luz' });
  for (const seat of seats) seat.close();
  await duda.do({ type: 'challenge', character: duda.character, opponent: ana.character, private: true });
  await ana.do({ type: 'saveCharacter', name: 'Sombra', sheet: sturdy });
  await ana.do({ type: 'openTable', name: 'Taverna' });
  const characters = [ana, bia, caio].map(({ character }) => character);
  const tournament = await founder.do({ type: 'startTournament', name: 'Copa', characters });
  const [bout] = (await founder.bouts(tournament)).filter(({ table }) => table);
  await founder.card(bout.table.id);
  await server.running.services.courier.settled();
  keep('community.json', (await server.get(`${founder.path}/file`, founder.key)).text);
  const members = { ana: ana.key, bia: bia.key, caio: caio.key };
  const community = { id, keys: { ...keys, ...members }, tournament, character: ana.character, bout: bout.table.id };
  return { ...community, pages: await communityPages(server, community) };
}

export async function makeFixture(folder: string) {
  mkdirSync(folder, { recursive: true });
  const { discord, push, origins } = await standIns();
  const clock = new ManualClock();
  const server = await startTestServer({ clock, outboundAllow: origins });
  const studio = { server, clock, keep: (file: string, text: string) => writeFileSync(join(folder, file), text) };
  commandIds.prefix = 'fixture';
  const tables = [await playTable(studio, systems[0]), await playTable(studio, systems[1])];
  const community = await playCommunity(studio);
  commandIds.prefix = 'test';

  // Discord is down, so its greeting stays in the outbox.
  discord.always = { status: 503 };
  const [path, { keys }] = [`/api/tables/${tables[0].id}`, tables[0]];
  await put(server, `${path}/discord`, keys.gm, { url: discord.webhook(), locale: 'en' });
  await put(server, `${path}/discord/user`, keys.ana, { user: '123456789012345678' });
  await subscribe(server, path, keys.ana, push, 'phone');
  await server.running.services.courier.settled();
  const { pushKey } = (await server.get(`${path}/alerts`, keys.ana)).body;
  await server.stop();

  expect(rodada('backup', databaseFile(folder), '--data', server.config.data).stderr).toBe('');
  readdress(folder, origins, nowhere);
  studio.keep('expected.json', `${JSON.stringify({ now: clock.now(), pushKey, tables, community })}\n`);
}
