// What a server does when its store reports other servers' doings. Here the test itself plays the other server.
import { expect, test, vi } from 'vitest';
import { journalFormat } from '#shared/table/formats.ts';
import type { Entry } from '#shared/table/journal.ts';
import { mintKey } from '../../server/tables/keys.ts';
import { ManualClock, startTestServer } from '../support/server.ts';
import { duel, say } from './support.ts';

async function sharedTable(settings = {}) {
  const clock = new ManualClock();
  const server = await startTestServer({ clock });
  const { store } = server.running.services;
  const watch = vi.spyOn(store, 'watch');
  const party = await duel(server, settings);
  const pauseElsewhere = (seq: number, paused: boolean) => {
    const patch: Entry['patch'] = [{ op: 'replace', path: ['paused'], value: paused }];
    const entry = {
      format: journalFormat,
      seq,
      at: clock.now(),
      seat: 's1',
      id: `elsewhere-${seq}`,
      events: [],
      patch,
    };
    return store.transact(party.table.id, seq - 1, async () => ({ entry }));
  };
  return { ...party, server, clock, store, pauseElsewhere, watcher: watch.mock.calls[0][1] };
}

test("another server's entries are passed on when announced, and caught up on before a command when not", async () => {
  const { gm, ana, watcher, pauseElsewhere } = await sharedTable();
  const { seq } = gm;
  await pauseElsewhere(seq + 1, true);
  watcher.changed();
  await ana.until(({ view }) => view.paused);

  await pauseElsewhere(seq + 2, false);
  expect(await ana.do(say('oi'))).toBe(seq + 3);
  expect([ana.view.paused, ana.updates.slice(-3).map((update) => update.seq - seq)]).toEqual([false, [1, 2, 3]]);
});

test('a key replaced or a table deleted on another server dismisses people here', async () => {
  const { table, store, watcher, ana, bia } = await sharedTable();
  await store.putKey(table.id, mintKey('s2').stored);
  watcher.changed();
  expect((await ana.until(({ dismissed }) => dismissed)).code).toBe('key-replaced');
  await store.remove(table.id);
  watcher.changed();
  expect((await bia.until(({ dismissed }) => dismissed)).code).toBe('table-deleted');
});

test('a seat on another server is in the roster, and keeps the timer running', async () => {
  const { table, store, clock, watcher, gm, ana, bia, spectator } = await sharedTable({ timer: 30 });
  const shared = vi.spyOn(store, 'sharePresence');
  watcher.presence({ online: ['s2'], watching: 4 });
  for (const client of [gm, ana, bia]) client.close();
  await spectator.until(({ presence }) => presence?.online.join() === 's2' && presence.watching === 5);
  expect(shared).toHaveBeenLastCalledWith(table.id, { online: [], watching: 1 });
  clock.advance(30_000);
  await spectator.event('timedOut');
});
