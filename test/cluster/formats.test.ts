import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { databaseFile } from '../../server/store/sqlite/folder.ts';
import { expectWhole, fileIn, frozen, nowhere } from '../formats/fixture.ts';
import { playAcrossTheUpgrade, releasedData, tables } from '../formats/tables.ts';
import { say } from '../server/support.ts';
import { sql } from '../support/postgres.ts';
import { ManualClock, rodada, startTestServer, tempFolder } from '../support/server.ts';
import { Discord } from '../support/stand-ins.ts';
import { openStore, reach, rewindSchema, spawnOn, usePostgres } from './support.ts';

const postgres = usePostgres();

/** The fixture's rows, unparsed, in a database of the first release's schema. */
async function releasedDatabase() {
  const url = await postgres().createDatabase();
  expect(rodada('migrate', '--data', releasedData(), '--database-url', url).status).toBe(0);
  await rewindSchema(url, 1);
  return url;
}

test.each(tables)('a $ruleset table is undone, redone, replayed and archived across the upgrade', async (table) => {
  await playAcrossTheUpgrade(await spawnOn(await releasedDatabase()), table);
});

test('a server that holds a format-1 table follows another that upgrades it', async () => {
  const [url, [table]] = [await releasedDatabase(), tables];
  const [one, two] = await Promise.all([spawnOn(url), spawnOn(url)]);
  const [here, there] = [await one.connect(table, table.keys.gm), await two.connect(table, table.keys.gm)];
  await reach([there], await here.do({ type: 'defend', prompt: here.prompt.number, ...table.defence }));
  await reach([here], await there.do(say('Do outro lado')));
  expect(there.view).toEqual(here.view);
  expect(there.view.fight.memo).toEqual({ attackResolved: true });
});

async function opensWhole(folder: string, dump: string) {
  const [url, discord] = [await postgres().createDatabase(), await new Discord().start()];
  await sql(url, dump.replaceAll(nowhere[0], discord.origin));
  const clock = new ManualClock(fileIn(folder, 'expected.json').now);
  const server = await startTestServer({ clock, store: await openStore(url), outboundAllow: [discord.origin] });
  await expectWhole(folder, server, clock, discord);
}

test('a dump of 0.2’s schema opens with its tables, its community, its contacts and its letters', () =>
  opensWhole(frozen, readFileSync(join(frozen, 'postgres.sql'), 'utf8')));

test('a fixture’s data folder that is moved to PostgreSQL today opens whole', async () => {
  const [folder, data, url] = [process.env.RODADA_FIXTURE ?? frozen, tempFolder(), await postgres().createDatabase()];
  copyFileSync(databaseFile(folder), databaseFile(data));
  expect(rodada('migrate', '--data', data, '--database-url', url).status).toBe(0);
  const flags = ['--rows-per-insert=100', '--no-owner', '--no-privileges'];
  // A line that starts with a backslash is for psql alone.
  const dump = `${execFileSync(join(postgres().bin, 'pg_dump'), [...flags, url])}`.replace(/^(\\|--).*\n/gm, '');
  if (process.env.RODADA_FIXTURE) writeFileSync(join(folder, 'postgres.sql'), dump);
  await opensWhole(folder, dump);
});
