import { expect, test } from 'vitest';
import { playAcrossTheUpgrade, releasedData, tables } from '../formats/tables.ts';
import { say } from '../server/support.ts';
import { sql } from '../support/postgres.ts';
import { rodada } from '../support/server.ts';
import { reach, spawnOn, usePostgres } from './support.ts';

const postgres = usePostgres();

/** The fixture's rows, unparsed, in a database of the first release's schema. */
async function releasedDatabase() {
  const url = await postgres().createDatabase();
  expect(rodada('migrate', '--data', releasedData(), '--database-url', url).status).toBe(0);
  const added = 'contacts outbox alarms heartbeat secrets communities records listings homes'.split(' ');
  await sql(url, `DROP TABLE ${added.map((name) => `rodada.${name}`).join()}`);
  await sql(url, 'ALTER TABLE rodada.tables DROP COLUMN bytes');
  await sql(url, 'UPDATE rodada.format SET version = 1');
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
