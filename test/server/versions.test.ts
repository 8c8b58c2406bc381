import { expect, test } from 'vitest';
import { protocolVersion } from '#shared/protocol/messages.ts';
import { audit } from '#shared/audit/audit.ts';
import { checkEntry } from '#shared/audit/entry.ts';
import { lineFor } from '#shared/text/lines.ts';
import { loadTranslator } from '#shared/text/catalogue.ts';
import { plain, refusalText } from '#shared/text/translator.ts';
import { startTestServer } from '../support/server.ts';
import { gather } from './support.ts';

test('a client without a version gets the first snapshot, and any later one is told the server’s', async () => {
  const server = await startTestServer();
  const table = await server.createTable();
  const snapshotFor = async (protocol: unknown) =>
    (await server.connect(table, table.keys.gm, { auth: { table: table.id, key: table.keys.gm, protocol } }))
      .snapshots[0];

  expect(Object.keys(await snapshotFor(undefined))).toEqual(['seq', 'you', 'view', 'commitment', 'now']);
  for (const protocol of [protocolVersion, protocolVersion + 1]) {
    expect(await snapshotFor(protocol)).toMatchObject({ protocol: protocolVersion });
  }
  for (const protocol of ['2', 0, 1.5, {}]) {
    await expect(snapshotFor(protocol)).rejects.toMatchObject({
      data: { code: 'malformed', facts: { field: 'protocol' } },
    });
  }
});

test('an event, a deed or a refusal from a newer server gets plain words', async () => {
  const t = await loadTranslator('en');
  const who = { id: 'f1', name: 'Kael', side: 'A' };
  for (const event of [{ type: 'doorOpened', who }, { type: 'constructor' }, { type: 'acted', deed: 'danced', who }]) {
    expect(plain(lineFor(t, event as never).title)).toBe(t('event.unknown'));
  }
  expect(refusalText(t, { code: 'door-locked' as never })).toBe(t('refusal.internal'));
});

test('dice in an unknown event raise no alarm and earn no mark, and their link is still checked', async () => {
  const { gm } = await gather(await startTestServer());
  await gm.do({ type: 'roll', expression: 'd6' });
  const entry = { ...gm.updates[0], events: [{ type: 'blasted' } as never] };
  expect(audit([entry], { anchors: [], first: gm.snapshots[0].commitment }).faults).toEqual([]);
  expect(checkEntry(entry).unchecked).toBe(true);
  expect(audit([entry], { anchors: [], first: 'another' }).faults).toEqual([{ seq: entry.seq, flaw: 'broken-link' }]);
});
