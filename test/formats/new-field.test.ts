// What a later release does when it gives Space d20 sheets a new field with a default, and nothing else.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { readLibraryFile } from '#shared/sheets/library.ts';
import { startTestServer } from '../support/server.ts';
import { archiveOf, releasedData, tables } from './tables.ts';

vi.mock('#shared/rulesets/space-d20/schemas.ts', async (original) => {
  const { schemas, sheetSchema, ...rest } = await original<typeof import('#shared/rulesets/space-d20/schemas.ts')>();
  const sheet = z.extend(sheetSchema, { purse: z.prefault(z.object({ credits: z._default(z.int(), 7) }), {}) });
  return { ...rest, sheetSchema: sheet, schemas: { ...schemas, sheet } };
});

const table = tables[1];
const filled = { purse: { credits: 7 } };

test('a stored table has the field, in the past too, and can change it', async () => {
  const server = await startTestServer({ data: releasedData() });
  const gm = await server.connect(table, table.keys.gm);
  expect(gm.view.fight.fighters.f1.sheet).toMatchObject(filled);
  const { body: past } = await server.get(`/api/tables/${table.id}/replay?after=1`, table.keys.gm);
  expect(past.view.fight.fighters.f1.sheet).toMatchObject(filled);

  const sheet = { ...gm.view.fight.fighters.f1.sheet, purse: { credits: 9 } };
  await gm.do({ type: 'editFighter', fighter: 'f1', name: 'Kael', sheet });
  await server.restart();
  expect((await server.connect(table, table.keys.gm)).view.fight.fighters.f1.sheet).toEqual(sheet);
  const { body } = await server.get(`/api/tables/${table.id}/archive`, table.keys.gm);
  expect((await server.request('POST', '/api/tables/import', { body })).status).toBe(201);
});

test('an old archive opens with it', async () => {
  const server = await startTestServer();
  const { body: copy } = await server.request('POST', '/api/tables/import', { body: archiveOf(table.ruleset) });
  const gm = await server.connect(copy, copy.keys.gm);
  await gm.do({ type: 'undo', action: table.seq });
  expect(gm.view.fight.fighters.f1.sheet).toMatchObject(filled);
});

test('an old library opens with it', () => {
  const library = readLibraryFile(readFileSync('test/fixtures/browser-1/library.json', 'utf8'));
  expect(library).toMatchObject({ ok: true, unreadable: 0 });
  expect(library.ok && library.entries.at(-1)?.fighters[0].sheet).toMatchObject(filled);
});
