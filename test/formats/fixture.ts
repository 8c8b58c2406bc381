// What any store must find in a folder that `make-fixture.ts` wrote.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect } from 'vitest';
import { databaseFile } from '../../server/store/sqlite/folder.ts';
import { beat, Person } from '../community/support.ts';
import { hour } from '../outbox/support.ts';
import { png } from '../record/archives.ts';
import { type InProcessServer, type ManualClock, type Site, tempFolder } from '../support/server.ts';
import type { Discord } from '../support/stand-ins.ts';

export const frozen = 'test/fixtures/format-2';

/** A stand-in's port is gone by the time a fixture is read, so the stored contacts have names that lead nowhere. */
export const nowhere = ['http://discord.invalid', 'http://push.invalid'];

export const fileIn = (folder: string, name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

export function readdress(folder: string, from: string[], to: string[]) {
  const database = new Database(databaseFile(folder));
  from.forEach((origin, index) =>
    database.exec(`UPDATE contacts SET json = replace(json, '${origin}', '${to[index]}')`),
  );
  database.close();
}

/** A data folder with a copy of the fixture's database, whose Discord channel is at this stand-in. */
export function dataOf(folder: string, discord: Discord) {
  const data = tempFolder();
  copyFileSync(databaseFile(folder), databaseFile(data));
  readdress(data, [nowhere[0]], [discord.origin]);
  return data;
}

export async function communityPages(site: Site, { id, keys, tournament, character }) {
  const routes = ['', '/compendium', `/tournaments/${tournament}`, `/characters/${character}`, '/lists/members'];
  const readers = [keys.founder, keys.ana, keys.visitor].map((key) => new Person(site, id, key));
  return Promise.all(readers.flatMap((reader) => routes.map((route) => reader.read(route))));
}

/** The pending attack is answered, and then undone. */
export async function playOn(site: Site, { id }: { id: string }, key: string, table) {
  const gm = await site.connect({ id }, key);
  expect(gm.view).toMatchObject(table.views.gm);
  expect(await gm.do({ type: 'defend', prompt: gm.prompt.number, ...table.defence })).toBeGreaterThan(table.seq);
  await gm.do({ type: 'undo', action: table.seq });
  expect(gm.prompt).toMatchObject({ kind: 'turn', fighter: 'f1' });
}

export async function expectWhole(folder: string, server: InProcessServer, clock: ManualClock, discord: Discord) {
  const { tables, community, pushKey } = fileIn(folder, 'expected.json');
  expect(await communityPages(server, community)).toMatchObject(community.pages);

  const alerts = await server.get(`/api/tables/${tables[0].id}/alerts`, tables[0].keys.ana);
  expect(alerts.body).toMatchObject({ pushKey, discord: { linked: true, user: '123456789012345678' } });
  const contacts = await server.running.services.store.contacts(tables[0].id);
  expect(JSON.stringify(contacts)).toContain(`${nowhere[1]}/send/phone`);
  await server.running.services.courier.settled();
  clock.advance(hour);
  await discord.until(({ text }) => text.includes(tables[0].views.gm.name));

  for (const table of tables) {
    const [path, { keys, seq }] = [`/api/tables/${table.id}`, table];
    expect((await server.connect(table, keys.spectator)).view).toMatchObject(table.views.spectator);
    expect((await server.get(`${path}/portraits/${table.portrait}`, keys.spectator)).text).toBe(png.toString());
    const { entries } = (await server.get(`${path}/archive`, keys.gm)).body;
    expect(entries).toEqual(fileIn(folder, `${table.ruleset}.archive.json`).entries);
    expect(await (await server.connect(table, keys.ana)).send(table.last)).toEqual({ ok: true, seq });
    await playOn(server, table, keys.gm, table);
  }

  const [bia, caio] = [community.keys.bia, community.keys.caio].map((key) => new Person(server, community.id, key));
  await beat(caio, bia, community.bout);
  expect(await bia.ranking()).toEqual(expect.arrayContaining(['Kael 1-0', 'Lobo 1-0', 'Mira 0-2']));
}
