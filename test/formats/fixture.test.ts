import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCompendiumFile } from '#shared/compendium/file.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import { Person } from '../community/support.ts';
import { verify } from '../record/archives.ts';
import { ManualClock, startTestServer, tempFolder } from '../support/server.ts';
import { Discord } from '../support/stand-ins.ts';
import { dataOf, expectWhole, fileIn, frozen, playOn } from './fixture.ts';
import { makeFixture } from './make-fixture.ts';

async function opensWhole(folder: string) {
  const [discord, clock] = [await new Discord().start(), new ManualClock(fileIn(folder, 'expected.json').now)];
  const server = await startTestServer({ clock, data: dataOf(folder, discord), outboundAllow: [discord.origin] });
  await expectWhole(folder, server, clock, discord);
}

test('a fixture that is made today opens whole', async () => {
  const folder = process.env.RODADA_FIXTURE ?? tempFolder();
  await makeFixture(folder);
  await opensWhole(folder);
});

test('the database of 0.2 opens with its tables, its community, its contacts and its letters', () =>
  opensWhole(frozen));

test.each([0, 1])('the archive and the compendium file of 0.2’s table %i open whole', async (index) => {
  const table = fileIn(frozen, 'expected.json').tables[index];
  const body = fileIn(frozen, `${table.ruleset}.archive.json`);
  expect(await verify(body)).toMatchObject({ status: 0 });
  const server = await startTestServer();
  const imported = (await server.request('POST', '/api/tables/import', { body })).body;
  await playOn(server, imported, imported.keys.gm, table);

  const text = readFileSync(`${frozen}/${table.ruleset}.compendium.json`, 'utf8');
  const entriesOf = ({ entries }) => Object.values(entries).map(({ entry }) => entry);
  const compendium = readCompendiumFile(rulesetOf(table.ruleset), text);
  expect(entriesOf(compendium)).toEqual(expect.arrayContaining(entriesOf(table.views.gm.compendium)));
  expect(compendium.limits.highest).toBe(9);
});

test('a community’s file from 0.2 opens, and its members’ old links work there', async () => {
  const { keys, tournament, pages } = fileIn(frozen, 'expected.json').community;
  const server = await startTestServer();
  const { body } = await server.request('POST', '/api/communities/import', { body: fileIn(frozen, 'community.json') });
  const ana = new Person(server, body.id, keys.ana);
  expect(await ana.front()).toMatchObject({ name: 'Submundo', members: 5, ranking: pages[0].ranking });
  expect(await ana.read('/compendium')).toEqual(pages[1]);
  expect(await ana.bouts(tournament)).toHaveLength(3);
});
