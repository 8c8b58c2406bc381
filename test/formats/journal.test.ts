import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { optionsFor, previewOf } from '#shared/rules.ts';
import type { Entry } from '#shared/table/journal.ts';
import { png, verify } from '../record/archives.ts';
import { followProofs, texts, wholeLog } from '../server/support.ts';
import { startTestServer } from '../support/server.ts';
import { archiveOf, playAcrossTheUpgrade, releasedData, tables } from './tables.ts';

test.each(tables)('a $ruleset table in a format-1 database opens and plays on', async (table) => {
  const server = await startTestServer({ data: releasedData() });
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
  await gm.do({ type: 'undo', action: table.seq });
  expect(gm.prompt).toMatchObject({ kind: 'turn', fighter: 'f1' });
});

test('the format-1 tables hold every kind of event that the protocol page names, but for an import and newer ones', () => {
  const section = readFileSync('docs/protocol.md', 'utf8').split('### Events')[1].split('\n## ')[0];
  const table = section.slice(section.indexOf('|'), section.lastIndexOf('|'));
  const named = [...table.matchAll(/`(\w+)[` ]/g)].map(([, type]) => type);
  const entries: Entry[] = tables.flatMap(({ ruleset }) => archiveOf(ruleset).entries);
  const held = new Set<string>(entries.flatMap(({ events }) => events.map(({ event }) => event.type)));
  const newer = [
    'testCancelled',
    'mapChanged',
    'placed',
    'walked',
    'doorUsed',
    'computerSet',
    'computerStopped',
    'contestDecided',
    'sceneSet',
    'sceneEnded',
    'given',
    'forfeited',
    'verdictLapsed',
    'resultConfirmed',
    'resultContested',
    'resultFinal',
    'resultCorrected',
    'duelCalledOff',
  ];
  expect(named.filter((type) => !held.has(type)).sort()).toEqual([...newer, 'tableImported'].sort());
});

test.each(tables)('a $ruleset table is undone, redone, replayed and archived across the upgrade', async (table) => {
  await playAcrossTheUpgrade(await startTestServer({ data: releasedData() }), table);
});

test('an archive is refused if its format goes back, or if its state is not of the format that it claims', async () => {
  const server = await startTestServer();
  const refusalOf = async (edit: (entries: Entry[]) => unknown) => {
    const body = archiveOf('space-d20');
    edit(body.entries);
    return (await server.request('POST', '/api/tables/import', { body })).body.facts;
  };
  const upgrade: Entry['patch'] = [
    { op: 'remove', path: ['fight', 'attackResolved'] },
    { op: 'add', path: ['fight', 'memo'], value: {} },
  ];
  const junk = (field: string) => ({ op: 'add' as const, path: ['fight', field], value: { junk: 1 } });
  expect([
    await refusalOf((entries) => (entries[4].format = 2)),
    await refusalOf((entries) => (entries[4] = { ...entries[4], format: 2, patch: [...entries[4].patch, ...upgrade] })),
    await refusalOf((entries) => entries[4].patch.push(junk('attackResolved'))),
    await refusalOf((entries) => entries[4].patch.push(junk('memo'))),
  ]).toEqual([
    { entry: 5, field: 'state.fight.memo' },
    { entry: 6, field: 'entry.format' },
    { entry: 5, field: 'state' },
    { entry: 5, field: 'state.fight' },
  ]);
});

test.each([true, false])('rodada/rules reads a view from the first release (attackResolved: %s)', (attackResolved) => {
  const view = JSON.parse(JSON.stringify(tables[0].views.gm));
  const [prompt] = view.fight.prompts;
  view.fight.fighters[prompt.fighter].sheet.implants = ['reflexes'];
  view.fight.attackResolved = attackResolved;
  const [dodge] = optionsFor(view, prompt);
  const bonus = previewOf(view, prompt, dodge.move)?.modifiers.find(({ kind }) => kind === 'reflexes');
  expect(bonus).toEqual({ kind: 'reflexes', value: 1, cancelled: attackResolved ? undefined : 'first-attack' });
});
