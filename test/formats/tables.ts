// The format-1 fixture's tables, and what any store must do with them.
import { copyFileSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { applyUpdate } from '#shared/rules.ts';
import { journalFormat } from '#shared/table/formats.ts';
import { databaseFile } from '../../server/store/sqlite/folder.ts';
import { checkpointEvery } from '../../server/tables/history.ts';
import tables from '../fixtures/format-1/expected.json';
import { verify } from '../record/archives.ts';
import { say } from '../server/support.ts';
import { type Client, type Site, tempFolder } from '../support/server.ts';

export { tables };

export const archiveOf = (ruleset: string) =>
  JSON.parse(readFileSync(`test/fixtures/format-1/${ruleset}.archive.json`, 'utf8'));

/** A data folder as the first release left it. */
export function releasedData(): string {
  const data = tempFolder();
  copyFileSync(databaseFile('test/fixtures/format-1'), databaseFile(data));
  return data;
}

/** A restored prompt gets a new number. */
const fightOf = ({ view: { fight } }: Client) => ({
  ...fight,
  prompts: fight.prompts.map(({ number, ...prompt }) => prompt),
});

/** Every view that a replay passes through, from the table's start. */
async function replayed(site: Site, id: string, key: string) {
  const views = [];
  for (let after = 1; after !== null;) {
    const { body } = await site.get(`/api/tables/${id}/replay?after=${after}`, key);
    let { view } = body;
    for (const step of body.steps) views.push((view = applyUpdate(view, step)));
    after = body.next;
  }
  return views;
}

/** Plays on in today's format, undoes back into format 1 and redoes out of it, then takes the table elsewhere. */
export async function playAcrossTheUpgrade(
  server: Site & { restart(): Promise<void> },
  table: (typeof tables)[number],
) {
  const { id, keys, seq } = table;
  const download = async (key: string) => (await server.get(`/api/tables/${id}/archive`, key)).body;
  expect((await download(keys.gm)).format).toBe(1);

  let gm = await server.connect(table, keys.gm);
  expect(gm.view).toMatchObject(table.views.gm);
  await gm.do({ type: 'defend', prompt: gm.prompt.number, ...table.defence });
  const resolved = table.ruleset === 'sons-of-freedom';
  expect(gm.view.fight.attackResolved).toBe(resolved);
  expect(gm.view.fight.memo).toEqual(resolved ? { attackResolved: true } : {});

  const fights = [];
  while (gm.view.gm?.undo) {
    fights.push(fightOf(gm));
    await gm.do({ type: 'undo', action: gm.view.gm.undo });
  }
  expect(fights.length).toBeGreaterThan(10);
  expect(fights[1].attackResolved).toBe(false);
  await server.restart();
  gm = await server.connect(table, keys.gm);
  for (const fight of fights.toReversed()) {
    await gm.do({ type: 'redo', undo: gm.view.gm?.redo });
    expect(fightOf(gm)).toEqual(fight);
  }

  await Promise.all(Array.from({ length: checkpointEvery }, () => gm.send(say('…'))));
  await gm.settled();
  await server.restart();
  for (const key of [keys.gm, keys.spectator]) {
    const views = await replayed(server, id, key);
    expect(views.filter(({ fight }) => fight.attackResolved !== (fight.memo.attackResolved ?? false))).toEqual([]);
    expect(views.at(-1)).toEqual((await server.connect(table, key)).view);
    expect(await verify(await download(key))).toMatchObject({ status: 0 });
  }

  const archive = await download(keys.gm);
  expect(archive.format).toBe(journalFormat);
  expect(archive.entries.slice(0, seq)).toEqual(archiveOf(table.ruleset).entries);
  const copy = (await server.request('POST', '/api/tables/import', { body: archive })).body;
  const away = await server.connect(copy, copy.keys.gm);
  expect(away.view).toEqual(gm.view);
  await away.do({ type: 'undo', action: seq });
  expect(fightOf(away)).toEqual(fights[1]);
}
