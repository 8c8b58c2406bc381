import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Entry } from '#shared/table/journal.ts';
import { databaseFile } from '../../server/store/sqlite/folder.ts';
import tables from '../fixtures/format-1/expected.json';
import { png, verify } from '../record/archives.ts';
import { startTestServer, tempFolder } from '../support/server.ts';
import { followProofs, texts, wholeLog } from './support.ts';

const archiveOf = (ruleset: string) =>
  JSON.parse(readFileSync(`test/fixtures/format-1/${ruleset}.archive.json`, 'utf8'));

test.each(tables)('a $ruleset table in a format-1 database opens and plays on', async (table) => {
  const data = tempFolder();
  copyFileSync(databaseFile('test/fixtures/format-1'), databaseFile(data));
  const server = await startTestServer({ data });
  const { id, keys, seq } = table;
  const [gm, ana, spectator] = await Promise.all(
    [keys.gm, keys.ana, keys.spectator].map((key) => server.connect(table, key)),
  );
  expect({ gm: gm.view, spectator: spectator.view }).toMatchObject(table.views);
  const picture = await server.get(`/api/tables/${id}/portraits/${table.portrait}`, keys.spectator);
  expect(picture.text).toBe(png.toString());
  const archive = await server.get(`/api/tables/${id}/archive`, keys.gm);
  expect(archive.body.entries).toEqual(archiveOf(table.ruleset).entries);
  expect(spectator.received).not.toContain('Sniper');
  expect(await ana.send(table.last)).toEqual({ ok: true, seq });

  await gm.do({ type: 'defend', prompt: gm.prompt.number, ...table.defence });
  await gm.do({ type: 'undo', action: seq });
  expect(gm.prompt).toMatchObject({ kind: 'turn', fighter: 'f1' });
  await server.join(table, 'Bia');

  const log = await wholeLog(server, id, keys.spectator);
  const [now] = (await server.connect(table, keys.spectator)).snapshots;
  expect(followProofs(table.commitment, log)).toBe(now.commitment);
  expect([texts(log), texts(await wholeLog(server, id, keys.gm))]).toEqual([[], ['Só para o mestre']]);
});

test.each(tables)('a format-1 archive of $ruleset is verified, opens and plays on', async (table) => {
  const body = archiveOf(table.ruleset);
  expect(await verify(body)).toMatchObject({ status: 0 });
  const server = await startTestServer();
  const imported = (await server.request('POST', '/api/tables/import', { body })).body;
  const gm = await server.connect(imported, imported.keys.gm);
  expect(gm.view).toMatchObject(table.views.gm);
  await gm.do({ type: 'defend', prompt: gm.prompt.number, ...table.defence });
});

test('the format-1 tables hold every kind of event that the protocol page names, but for an import', () => {
  const section = readFileSync('docs/protocol.md', 'utf8').split('### Events')[1].split('\n## ')[0];
  const named = [...section.slice(section.indexOf('|')).matchAll(/`(\w+)[` ]/g)].map(([, type]) => type);
  const entries: Entry[] = tables.flatMap(({ ruleset }) => archiveOf(ruleset).entries);
  const held = new Set<string>(entries.flatMap(({ events }) => events.map(({ event }) => event.type)));
  expect(named.filter((type) => !held.has(type))).toEqual(['tableImported']);
});
