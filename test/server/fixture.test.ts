import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { databaseFile } from '../../server/store/sqlite/folder.ts';
import tables from '../fixtures/format-1/expected.json';
import { startTestServer, tempFolder } from '../support/server.ts';
import { followProofs, texts, wholeLog } from './support.ts';

test.each(tables)('a $ruleset table in a format-1 database opens and plays on', async (table) => {
  const data = tempFolder();
  copyFileSync(databaseFile('test/fixtures/format-1'), databaseFile(data));
  const server = await startTestServer({ data });
  const { id, keys, seq } = table;
  const [gm, ana, spectator] = await Promise.all(
    [keys.gm, keys.ana, keys.spectator].map((key) => server.connect(table, key)),
  );
  expect({ gm: gm.view, spectator: spectator.view }).toMatchObject(table.views);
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
