import { describe, expect, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { type CompendiumEdit, editCompendium, emptyCompendium, readCompendium } from '#shared/compendium/compendium.ts';
import { afterEdits, compendiumFile, opening, readCompendiumFile } from '#shared/compendium/file.ts';
import { houseOf } from '#shared/compendium/house.ts';
import { brawler, sonsOfFreedom } from '../support/scene.ts';
import { startTestServer } from '../support/server.ts';
import { spectator, throughJson } from '../support/table.ts';
import {
  bouncer,
  claws,
  fileOf,
  refusalOf,
  sons,
  sonsCompendium,
  sonsEntries,
  space,
  spaceCompendium,
  whip,
} from './support.ts';

const edit = (wanted: CompendiumEdit, from = sonsCompendium) => editCompendium(sons, from, wanted);
const many = (count: number, note = 'ação '.repeat(40)) =>
  Array.from({ length: count }, (_, index) => ({ ...claws, name: `Implante ${index}`, note }));

describe('two editors', () => {
  const first = edit({ put: [{ id: 'e1', revision: 1, entry: { ...claws, armAttack: 1 } }] });

  test('never overwrite or remove what the other has changed', () => {
    for (const late of [
      { put: [{ id: 'e1', revision: 1, entry: claws }] },
      { put: [{ id: 'e1', entry: claws }] },
      { remove: [{ id: 'e1', revision: 1 }] },
    ])
      expect(refusalOf(() => edit(late, first))).toEqual({ code: 'entry-changed' });
  });

  test('do not get in each other’s way on different entries, or on the limits', () => {
    const both = edit(
      { put: [{ id: 'e2', revision: 2, entry: { ...whip, count: 3 } }], limits: { revision: 0, points: 22 } },
      first,
    );
    expect(both).toMatchObject({
      entries: { e1: { entry: { armAttack: 1 } }, e2: { entry: { count: 3 } } },
      limits: { points: 22 },
    });
    expect(refusalOf(() => edit({ limits: { revision: 0 } }, both))).toEqual({ code: 'limits-changed' });
  });

  test('cannot bring back a removed entry unawares, nor add one name twice', () => {
    const gone = edit({ remove: [{ id: 'e1', revision: 1 }], put: [{ entry: claws }] });
    expect(refusalOf(() => edit({ put: [{ id: 'e1', revision: 1, entry: claws }] }, gone))).toEqual({
      code: 'entry-changed',
    });
    const namesake = { ...claws, name: 'GARRAS DE TITANIO' };
    expect(refusalOf(() => edit({ put: [{ entry: namesake }] }))).toEqual({
      code: 'entry-exists',
      name: namesake.name,
    });
  });
});

describe('a file', () => {
  test.each([
    [sons, edit({ limits: { revision: 0, highest: 7 } })],
    [space, spaceCompendium],
  ])('comes back as it went, %#', (rules, compendium) => {
    const back = readCompendiumFile(rules, compendiumFile(rules, compendium));
    expect(houseOf(back)).toEqual(houseOf(compendium));
    expect(opening(compendium, back, true).edits).toEqual([]);
    expect(readCompendium(rules, throughJson(compendium))).toEqual(compendium);
  });

  test.each([
    ['{', { code: 'not-a-compendium' }],
    ['[]', { code: 'not-a-compendium' }],
    [{ format: 'rodada-library', version: 1, entries: [] }, { code: 'not-a-compendium' }],
    [{ entries: [] }, { code: 'not-a-compendium' }],
    [{ version: 2, entries: [] }, { code: 'compendium-newer' }],
    [{ ...fileOf([]), ruleset: 'space-d20' }, { code: 'compendium-other-ruleset' }],
    [fileOf([claws, { ...claws, name: 'Rabo', region: 'tail' }]), { code: 'malformed', field: 'entries.1.region' }],
    [fileOf([{ kind: 'species', name: 'Okro' }]), { code: 'malformed', field: 'entries.0.kind' }],
    [fileOf([{ kind: 'constructor', name: 'Okro' }]), { code: 'malformed', field: 'entries.0.kind' }],
    [fileOf([{ ...whip, name: '\u200b' }]), { code: 'malformed', field: 'entries.0.name' }],
    [fileOf([whip, whip]), { code: 'entry-exists' }],
    [fileOf([], { points: -1 }), { code: 'malformed', field: 'limits.points' }],
    [fileOf(many(501)), { code: 'too-many-entries', limit: 500 }],
    [fileOf(many(500, 'ç'.repeat(300))), { code: 'compendium-too-big' }],
    [
      { ...sonsCompendium, revision: 2 },
      { code: 'malformed', field: 'revision' },
    ],
  ])('is refused with a code, %#', (file, refusal) => {
    const text = typeof file === 'string' ? file : JSON.stringify(file);
    expect(refusalOf(() => readCompendiumFile(sons, text))).toMatchObject(refusal);
  });

  test('adds to what is there or, if asked, takes its place', () => {
    const file = readCompendium(
      sons,
      fileOf([{ ...claws, kick: 1 }, { ...bouncer, name: 'Médica' }, whip], { points: 18 }),
    );
    const [merged, whole] = [false, true].map((flag) => opening(sonsCompendium, file, flag));
    expect(merged).toMatchObject({ added: 1, replaced: 1, others: sonsEntries.length - 2, changesLimits: true });
    expect(houseOf(afterEdits(sons, sonsCompendium, merged.edits)).entries).toHaveLength(sonsEntries.length + 1);
    expect(houseOf(afterEdits(sons, sonsCompendium, whole.edits))).toEqual(houseOf(file));
  });
});

describe('at a table', () => {
  test('only a GM edits it, everyone sees it, and undo leaves it alone', () => {
    const scene = sonsOfFreedom({ A: brawler(), B: brawler() }).start();
    expect(scene.refusal('A', 'editCompendium', { put: [{ entry: claws }] })).toBe('gm-only');
    scene.gm('editCompendium', { put: [{ entry: claws }] });
    const { compendium } = scene.state;
    scene.gm('undo');
    expect(scene.fight.phase).toBe('setup');
    expect(scene.view(spectator).compendium).toBe(compendium);
  });

  test('a full one goes in over several commands, an edit carries one entry, and an archive carries it all', async () => {
    const server = await startTestServer();
    const table = await server.createTable();
    const [gm, watcher] = await Promise.all(
      [table.keys.gm, table.keys.spectator].map((key) => server.connect(table, key)),
    );
    const file = readCompendium(sons, fileOf(many(limits.compendiumEntries)));
    expect(compendiumFile(sons, file).length).toBeGreaterThan(2 * limits.messageBytes);
    for (const each of opening(emptyCompendium, file, false).edits) await gm.do({ type: 'editCompendium', ...each });

    await watcher.until(({ view }) => view.compendium?.revision === 500);
    const update = new Promise((resolve) => watcher.socket.once('update', resolve));
    await gm.do({ type: 'editCompendium', put: [{ id: 'e7', revision: 7, entry: { ...many(7)[6], dodge: 1 } }] });
    expect(JSON.stringify(await update).length).toBeLessThan(400);

    const archive = (await server.get(`/api/tables/${table.id}/archive`, table.keys.gm)).body;
    expect(JSON.stringify(archive.entries.at(-1)).length).toBeLessThan(500);
    const { body: copy } = await server.request('POST', '/api/tables/import', { body: archive });
    expect((await server.connect(copy, copy.keys.gm)).view.compendium).toEqual(watcher.view.compendium);

    archive.entries
      .at(-1)
      .patch.push({ op: 'replace', path: ['compendium', 'entries', 'e7', 'entry', 'region'], value: 'tail' });
    expect((await server.request('POST', '/api/tables/import', { body: archive })).body.code).toBe('archive-damaged');
  });

  test('a new one may bring its compendium, stored or as a file, and a bad one is refused', async () => {
    const server = await startTestServer();
    for (const compendium of [sonsCompendium, JSON.parse(compendiumFile(sons, sonsCompendium))]) {
      const table = await server.createTable({ compendium });
      expect(houseOf((await server.connect(table, table.keys.gm)).view.compendium)).toEqual(houseOf(sonsCompendium));
    }
    const refused = await server.request('POST', '/api/tables', {
      body: { name: 'Mesa', ruleset: sons.id, compendium: spaceCompendium },
    });
    expect([refused.status, refused.body.code]).toEqual([400, 'malformed']);
  });
});
