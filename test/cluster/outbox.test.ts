import { expect, test } from 'vitest';
import { defend, hour, lookAway, minute, pass, put, runFor, standIns, subscribe } from '../outbox/support.ts';
import { duel, punch, wholeLog } from '../server/support.ts';
import { ManualClock, rodada, spawnServer, startTestServer } from '../support/server.ts';
import { openStore, reach, spawnOn, splitDuel, twoServers, usePostgres } from './support.ts';

const postgres = usePostgres();

/** Two servers in this process, on one clock. */
async function pair(settings?: object) {
  const { discord, push, origins } = await standIns();
  const [url, clock] = [await postgres().createDatabase(), new ManualClock()];
  const start = async () => startTestServer({ store: await openStore(url), clock, outboundAllow: origins });
  const servers = [await start(), await start()];
  const party = await splitDuel(servers[0], servers[1], settings);
  async function sent() {
    for (const { running } of [...servers, ...servers]) await running.services.courier.settled();
  }
  return { ...party, servers, start, clock, discord, push, sent };
}

test('with two servers, each message goes once and in order, under one push key', async () => {
  const { discord, push, args } = await standIns();
  const { one, two } = await twoServers(postgres(), args);
  const { path, keys, ana, bia, everyone } = await splitDuel(one, two);
  const [first, second] = await Promise.all([one, two].map((site) => site.get(`${path}/alerts`, keys.ana)));
  expect(first.body.pushKey).toBe(second.body.pushKey);
  await put(two, `${path}/discord`, keys.gm, { url: discord.webhook(), locale: 'en' });
  await subscribe(two, path, keys.gm, push, 'unused');
  for (let turn = 0; turn < 40; turn += 1) {
    const mover = turn % 2 ? bia : ana;
    await reach(everyone, await mover.do({ ...pass(mover), narration: `turn ${turn};` }));
  }
  await discord.until(({ text }) => text.includes('turn 39;'));
  expect(discord.text.match(/turn \d+;/g)).toEqual(Array.from({ length: 40 }, (_, turn) => `turn ${turn};`));
});

test('a seat that is looking on one server gets no push from the other', async () => {
  const { servers, table, path, keys, push, sent, gm, bia, mira } = await pair();
  const looking = async () => (await servers[0].running.services.store.presenceElsewhere(table.id)).looking;
  await subscribe(servers[1], path, keys.bia, push, 'phone');
  await expect.poll(looking).toEqual([bia.you.seat]);
  await gm.do(punch(gm, mira)).then(sent);
  await lookAway(bia);
  await expect.poll(looking).toBeUndefined();
  await gm.do(defend(gm)).then(sent);
  expect(push.told).toEqual(['phone: Your move']);
  expect(gm.received).not.toContain('looking');
});

test('a GM hears of a failing webhook on any server, and a replaced key ends it on all', async () => {
  const { servers, table, path, keys, discord, sent, gm } = await pair();
  discord.next.push({ status: 400 });
  await put(servers[1], `${path}/discord`, keys.gm, { url: discord.webhook() }).then(sent);
  await gm.until(({ received }) => received.includes('["discordFault","refused"]'));
  await servers[1].request('POST', `${path}/seats/${gm.you.seat}/key`, { key: keys.gm });
  expect(await servers[0].running.services.store.contacts(table.id)).toEqual([]);
});

test('a deadline fires once, and time is given back only while no server runs', async () => {
  const { servers, start, table, keys, clock, everyone } = await pair({ timer: 300, timerRuns: 'always' });
  const began = clock.now();
  for (const client of everyone) client.close();
  await runFor(clock, minute, ...servers);
  await servers[0].stop();
  await runFor(clock, minute, servers[1]);
  await servers[1].stop();
  clock.advance(hour);
  const later = await Promise.all([start(), start()]);
  const watchers = await Promise.all(later.map((site) => site.connect(table, keys.spectator)));
  for (const each of watchers) await each.until(({ view }) => view.clock?.deadline === began + hour + 5 * minute);
  await runFor(clock, 3 * minute, ...later);
  await Promise.all(watchers.map((each) => each.event('timedOut')));
  const log = await wholeLog(later[0], table.id, keys.gm);
  expect(log.filter(({ events }) => events[0]?.type === 'timedOut').map(({ at }) => at)).toEqual([
    began + hour + 5 * minute,
  ]);
});

test('what a killed server had claimed is sent by the other', async () => {
  const { discord, args } = await standIns();
  const url = await postgres().createDatabase();
  const one = await spawnOn(url, args);
  const { path, keys, ana, mira } = await duel(one);
  discord.next.push('hang');
  await put(one, `${path}/discord`, keys.gm, { url: discord.webhook(), locale: 'en' });
  await ana.do(punch(ana, mira));
  await discord.until(({ requests }) => requests === 1);
  await Promise.all([one.kill(), spawnOn(url, args)]);
  await discord.until(({ taken }) => taken.length === 2);
  expect(discord.text).toMatch(/now follows.*attacks/s);
});

test('migrate carries the contacts, the push key, the letters and the deadlines', async () => {
  const { discord, push, args } = await standIns();
  const old = await spawnServer({ args });
  const { table, path, keys } = await duel(old, { timer: 5, timerRuns: 'always' });
  await subscribe(old, path, keys.bia, push, 'phone');
  discord.always = 'hang';
  await put(old, `${path}/discord`, keys.gm, { url: discord.webhook(), locale: 'en' });
  await discord.until(({ requests }) => requests > 0);
  await old.kill();
  discord.always = undefined;
  const url = await postgres().createDatabase();
  expect(rodada('migrate', '--data', old.data, '--database-url', url).stderr).toBe('');
  await spawnOn(url, args);
  await Promise.all([discord, push].map((service) => service.until(({ taken }) => taken.length)));
  expect([discord.taken[0].content, push.taken[0].notice.path]).toEqual([
    expect.stringContaining('now follows'),
    `/t/${table.id}`,
  ]);
});
