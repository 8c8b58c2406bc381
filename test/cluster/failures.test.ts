import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { followProofs, punch, say, wholeLog } from '../server/support.ts';
import { sql } from '../support/postgres.ts';
import type { Client, Site } from '../support/server.ts';
import { insist, reach, roster, splitDuel, twoServers, usePostgres } from './support.ts';

const postgres = usePostgres();

/** Rolls without pause from each client, resending whatever is refused or unanswered. */
function keepRolling(clients: Client[], refused?: (code: string) => unknown) {
  const accepted = new Map<string, number>();
  let rolling = true;
  const lanes = [...clients, ...clients].map(async (client) => {
    while (rolling) {
      const id = randomUUID();
      accepted.set(id, await insist(client, { id, type: 'roll', expression: '3d6' }, refused));
    }
  });
  return {
    more(count: number) {
      const goal = accepted.size + count;
      return expect.poll(() => accepted.size).toBeGreaterThan(goal);
    },
    /** Stops, and checks that the journal holds each roll once, where its answer said, on an unbroken chain. */
    async audit(site: Site, table: { id: string }, key: string, commitment: string) {
      rolling = false;
      await Promise.all(lanes);
      const log = await wholeLog(site, table.id, key);
      const rolls = log.filter(({ events }) => events[0]?.type === 'rolled');
      expect(new Map(rolls.map(({ seq, proof }) => [proof?.nonce, seq]))).toEqual(accepted);
      expect(rolls).toHaveLength(accepted.size);
      expect(followProofs(commitment, log)).toBe((await site.connect(table, key)).snapshots[0].commitment);
    },
  };
}

test('when a server dies in mid-fight, its clients carry on at another', async () => {
  const { one, two } = await twoServers(postgres());
  const { table, keys, gm, ana, bia, spectator, mira } = await splitDuel(one, two);
  await ana.do(punch(ana, mira));
  const rolls = keepRolling([gm, bia]);
  await rolls.more(50);

  // A proxy would choose the other server for them, as the nginx test shows.
  Reflect.set(bia.socket.io, 'uri', one.url);
  spectator.close();
  const lost = await two.connect(table, await two.join(table, 'Caio'));
  const { seat } = lost.you;
  await gm.until(({ presence }) => presence?.online.includes(seat ?? ''));
  await two.kill('SIGKILL');
  await bia.until(({ snapshots }) => snapshots.length === 2);
  await rolls.more(50);
  await rolls.audit(one, table, keys.gm, gm.snapshots[0].commitment);

  await reach([ana], await bia.do({ type: 'defend', prompt: bia.prompt.number, with: 'absorb' }));
  expect(ana.view).toEqual(bia.view);
  await roster(gm, 's1,s2,s3', 0);
});

test('a server that freezes holding a table gives it up', async () => {
  const { url, one, two } = await twoServers(postgres());
  const { table, keys, gm, bia } = await splitDuel(one, two);
  const rolls = keepRolling([bia]);
  const isLocked = async () => (await sql(url, 'SELECT FROM rodada.tables FOR UPDATE SKIP LOCKED')).length === 0;
  do {
    two.child.kill('SIGCONT');
    await rolls.more(1);
    two.child.kill('SIGSTOP');
  } while (!(await isLocked()));

  await gm.do(say('without them'));
  two.child.kill('SIGCONT');
  await rolls.more(20);
  await rolls.audit(two, table, keys.gm, gm.snapshots[0].commitment);
});

test('when PostgreSQL restarts or crashes in mid-fight, nothing is lost or doubled, and play resumes', async () => {
  const { one, two } = await twoServers(postgres());
  const { table, keys, gm, ana, bia, spectator, everyone, mira } = await splitDuel(one, two);
  await ana.do(punch(ana, mira));
  const refusals = new Set<string>();
  let back: Promise<unknown> = Promise.resolve();
  const rolls = keepRolling([gm, ana, bia], (code) => refusals.add(code) && back);

  for (const mode of ['fast', 'immediate', 'fast', 'immediate'] as const) {
    await rolls.more(40);
    await (back = (async () => {
      await postgres().stop(mode);
      for (const server of [one, two]) expect((await server.get('/healthz')).status).toBe(503);
      await postgres().start();
    })());
  }
  await rolls.more(40);
  await rolls.audit(two, table, keys.gm, gm.snapshots[0].commitment);
  expect(refusals.size).toBeGreaterThan(0);

  await reach(everyone, await bia.do({ type: 'defend', prompt: bia.prompt.number, with: 'absorb' }));
  expect(ana.view).toEqual(spectator.view);
  await Promise.all([ana, spectator].map((client) => client.until(({ presence }) => presence?.online.length === 3)));
  for (const server of [one, two]) {
    expect((await server.get('/healthz')).status).toBe(200);
    expect(server.logs).not.toContain(postgres().password);
    expect(await server.kill('SIGTERM')).toBe(0);
  }
});
