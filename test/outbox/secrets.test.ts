import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { punch, sturdy } from '../server/support.ts';
import { defend, hour, lookAway, pass, put, watchedDuel } from './support.ts';

const user = '222222222222222222';

test('a planted secret is in no message', async () => {
  const { discord, push, link, device, sent, gm, ana, bia, everyone, kael } = await watchedDuel();
  await Promise.all([link(), device('gm'), device('ana'), device('bia')]);
  await lookAway(gm, ana, bia);
  await gm.do({ type: 'setNotes', notes: 'SECRET notes' });
  await gm.do({ type: 'say', text: 'SECRET whisper', to: [ana.you.seat] });
  await gm.do({ type: 'roll', expression: '1d6 SECRET', visibility: 'gm' });
  const add = (fighter: object) => gm.do({ type: 'addFighters', place: 'next', fighters: [{ side: 'B', ...fighter }] });
  const lurker = `f${await add({ name: 'SECRET lurker', hidden: true, sheet: sturdy })}`;
  await add({ name: 'Brute', veiled: true, sheet: { attributes: { FOR: 77, RES: 77, AGI: 77 } } });
  await gm.do({ type: 'addCondition', fighter: lurker, name: 'SECRET curse' });
  await gm.do({ type: 'askTest', fighters: [lurker], check: { attribute: 'FOR' } });
  await gm.do(punch(gm, gm.view.fight.order.find((id) => gm.view.fight.fighters[id].name === 'Brute') ?? ''));
  await gm.do(defend(gm));
  for (let turns = 0; turns < 5; turns += 1) await gm.do(pass(gm)).then(sent);
  await gm.do({ type: 'test', fighter: kael, check: { attribute: 'AGI' }, visibility: 'gm' });
  await Promise.all([sent(), ...everyone.map((client) => client.settled())]);

  expect([gm.received, discord.text]).toEqual([expect.stringContaining('77'), expect.stringContaining('Brute')]);
  expect(push.taken.length).toBeGreaterThan(1);
  const all =
    discord.text.replace(/<http\S+>/g, '') +
    JSON.stringify(push.taken.map(({ notice }) => [notice.title, notice.body]));
  expect(all).not.toMatch(/SECRET|77|AGI/);
});

test('addresses are in no view, archive, answer or log, and a deleted table leaves none on disk', async () => {
  const { server, path, keys, discord, push, link, device, after, ana, bia, everyone, mira } = await watchedDuel();
  const { keys: subscribed } = await device('bia', 'DEVICE-PATH');
  await link(discord.webhook('HOOK-TOKEN'));
  await put(server, `${path}/discord/user`, keys.bia, { user });
  [discord.always, push.always] = [{ status: 500 }, { status: 400 }];
  await lookAway(bia);
  await ana.do(punch(ana, mira));
  await after(25 * hour);
  const routes = ['', '/log', '/archive', '/alerts', '/invitations', '/replay?after=1'];
  const answers = await Promise.all(routes.map((route) => server.get(path + route, keys.gm)));
  expect(answers.map(({ status }) => status)).toEqual(routes.map(() => 200));
  expect(server.logs).toContain('gave up on a message');
  const secrets = new RegExp(['DEVICE-PATH', 'HOOK-TOKEN', user, subscribed.auth].join('|'));
  expect(
    [...answers.map(({ text }) => text), ...everyone.map(({ received }) => received), server.logs].join(),
  ).not.toMatch(secrets);

  await server.request('DELETE', path, { key: keys.gm });
  await server.stop();
  expect(readFileSync(join(server.config.data, 'rodada.db'), 'latin1')).not.toMatch(secrets);
});

test('addresses end with their seat’s key, and so does what waited for them', async () => {
  const { server, table, path, keys, discord, push, link, device, after, gm, ana, bia, mira } = await watchedDuel();
  await Promise.all([link(), device('ana'), device('bia'), put(server, `${path}/discord/user`, keys.bia, { user })]);
  await lookAway(bia);
  discord.always = push.always = { status: 500 };
  await ana.do(punch(ana, mira));
  await after(0);
  const kinds = async () => (await server.running.services.store.contacts(table.id)).map(({ kind }) => kind);
  const replace = (seat?: string) => server.request('POST', `${path}/seats/${seat}/key`, { key: keys.gm });

  await replace(bia.you.seat);
  expect(await kinds()).toEqual(['discord', 'push']);
  await gm.do({ type: 'removeSeat', seat: ana.you.seat });
  expect(await kinds()).toEqual(['discord']);
  await replace(gm.you.seat);
  discord.always = push.always = undefined;
  await after(hour);
  expect([await kinds(), discord.taken.length, push.told]).toEqual([[], 1, []]);
});

test('a wrong role, address or key gets a coded refusal, and nothing is kept', async () => {
  const { server, table, path, keys, discord, push } = await watchedDuel();
  const subscription = push.subscribe('phone', '');
  const url = discord.webhook();
  const tries = [
    ['discord', keys.ana, { url }, 403, 'gm-only'],
    ['discord', keys.spectator, { url }, 403, 'gm-only'],
    ['discord', 'wrong', { url }, 401, 'bad-key'],
    ['discord', keys.gm, {}, 400, 'malformed'],
    ['discord', keys.gm, { url: 'not an address' }, 400, 'bad-webhook'],
    ['discord', keys.gm, { url: `${server.url}/healthz` }, 400, 'bad-webhook'],
    ['discord', keys.gm, { url: `${url}?thread_id=x` }, 400, 'bad-webhook'],
    ['discord/user', keys.ana, { user: '@ana' }, 400, 'bad-discord-id'],
    ['discord/user', keys.spectator, { user }, 403, 'seats-only'],
    ['push', keys.player, subscription, 403, 'invitation-only'],
    ['push', keys.spectator, subscription, 403, 'seats-only'],
    ['push', keys.ana, { ...subscription, endpoint: `${server.url}/healthz` }, 400, 'unknown-push-service'],
    ['push', keys.ana, { ...subscription, keys: { ...subscription.keys, p256dh: 'B'.repeat(87) } }, 400, 'malformed'],
  ] as const;
  for (const [route, key, body, status, code] of tries) {
    const answer = await server.request('PUT', `${path}/${route}`, { key, body });
    expect([route, answer.status, answer.body.code]).toEqual([route, status, code]);
  }
  expect((await server.request('DELETE', `${path}/discord`, { key: keys.ana })).status).toBe(403);
  expect(await server.running.services.store.contacts(table.id)).toEqual([]);
});

test('an address may add only so many contacts an hour', async () => {
  const { server, path, keys } = await watchedDuel({}, { rateLimit: true });
  const give = (count: number) =>
    server.request('PUT', `${path}/discord/user`, { key: keys.ana, body: { user: `${1e17 + count * 1000}` } });
  for (let count = 0; count < limits.contactsPerHour; count += 1) expect((await give(count)).status).toBe(204);
  expect((await give(limits.contactsPerHour)).body).toMatchObject({
    code: 'rate-limited',
    facts: { what: 'contacts' },
  });
});

test.each([
  ['all calls are off', { outbound: false }, 'outbound-off'],
  ['the origin is no longer allowed', { outboundAllow: [] }, 'bad-webhook'],
])('nothing is sent once %s', async (_, config, code) => {
  const { server, table, path, keys, discord, push, link, device, after, mira } = await watchedDuel();
  await Promise.all([link(), device('bia')]);
  Object.assign(server.config, config);
  await server.restart();
  const ana = await server.connect(table, keys.ana);
  await ana.do(punch(ana, mira));
  await after(hour);
  const refused = await server.request('PUT', `${path}/discord`, { key: keys.gm, body: { url: discord.webhook('b') } });
  expect([discord.requests, push.requests, refused.body.code]).toEqual([1, 0, code]);
});
