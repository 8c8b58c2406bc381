import { expect, test } from 'vitest';
import { mailStatements, Outbox } from '../../server/store/outbox.ts';
import { startTestServer } from '../support/server.ts';

test.each([
  [false, 1],
  [true, 0],
])('a letter whose sending fails is tried again, unless it was withdrawn meanwhile (%s)', async (isWithdrawn, left) => {
  const { sql } = (await startTestServer({ outbound: false })).running.services.store;
  const outbox = new Outbox(sql);
  const letter = { service: 'push', contact: 'phone', topic: 'reminder', dueAt: 0, expiresAt: null, body: {} } as const;
  await sql.write(...mailStatements('table', { withdrawn: [], letters: [letter] }));
  const [{ id }] = await outbox.heads('push', 1);
  expect(await outbox.claim(id, 1, 100)).not.toBeNull();
  if (isWithdrawn) await sql.write(...mailStatements('table', { withdrawn: [letter], letters: [] }));
  await outbox.postpone(id, 200);
  expect(await outbox.heads('push', 1)).toHaveLength(left);
});
