import { expect, test } from 'vitest';
import { suspicionLasts } from '../../server/tables/audience/memory.ts';
import { idleMilliseconds } from '../../server/tables/tables.ts';
import { Ear } from '../support/audience.ts';
import { ManualClock, startTestServer } from '../support/server.ts';
import { duel, gather, punch, say, sturdy } from './support.ts';

const chatting = { audienceChat: true };
const react = (taps: object) => ({ type: 'react', taps });
const from = (address: string, browser = 'Firefox') => ({
  extraHeaders: { 'x-forwarded-for': address, 'user-agent': browser },
});

test('taps are counted into one batch, for those who asked, and nothing is journalled', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ clock });
  const { table, path, keys, gm, ana, bia, spectator, settled } = await duel(server, chatting);
  const archive = async () => (await server.get(`${path}/archive`, keys.gm)).body.entries;
  const before = await archive();
  const [player, master] = [await Ear.of(ana, { chat: false }), await Ear.of(gm)];
  for (let index = 0; index < 60; index++) {
    const fan = await Ear.spectator(server, table, `fan${index}`);
    await fan.ask(react(index % 3 ? { fire: 2 } : { fire: 1, skull: 4 }));
    if (index === 0) expect([await fan.say('Zé', 'vai!'), await fan.pick('A')]).toEqual(['ok', 'ok']);
  }
  clock.advance(1000);
  await Promise.all([player, master].map((ear) => ear.seesPicks('open A:1 B:0')));
  await settled();
  expect(player.news.slice(1)).toEqual([{ taps: { fire: 100, skull: 80 }, pace: 1000, picks: master.latest('picks') }]);
  expect(master.said).toEqual(['Zé: vai!']);
  for (const { received } of [bia, spectator]) expect(received).not.toContain('["audience"');
  expect(await archive()).toEqual(before);
  expect(await spectator.send(say('oi'))).toMatchObject({ code: 'spectator' });
});

test('a browser has one pick, until the first blow, and a new one for the next fight', async () => {
  const server = await startTestServer();
  const { table, gm, ana, mira } = await duel(server);
  const first = await Ear.spectator(server, table, 'one');
  await first.pick('A');
  const reloaded = await Ear.spectator(server, table, 'one');
  expect(reloaded.latest('you')).toEqual({ fan: first.fan, side: 'A', muted: false });
  await reloaded.pick('B');
  // Another token on the same connection is still the same person.
  await first.ask({ type: 'listen', token: 'another-token-altogether' });
  await first.pick('B');
  const other = await Ear.spectator(server, table, 'two');
  await other.pick('B');
  await other.seesPicks('open A:0 B:2');

  await ana.do(punch(ana, mira));
  expect(await other.pick('A')).toBe('picks-closed');
  await other.seesPicks('closed A:0 B:2');
  await gm.do({ type: 'endFight' });
  await gm.do({ type: 'nextFight', keepDamage: false });
  await other.seesPicks('open A:0 B:0');
  expect(other.latest('you')?.side).toBe(null);
  await other.pick('A');
  await gm.do({ type: 'start', initiative: 'agreed' });
  await first.seesPicks('open A:1 B:0');
});

test('a restart forgets the audience, but not whether the first blow was struck', async () => {
  const server = await startTestServer();
  const [quiet, struck] = [await duel(server, chatting), await duel(server)];
  const fan = await Ear.spectator(server, quiet.table, 'one');
  await Promise.all([fan.pick('A'), fan.say('Zé'), struck.ana.do(punch(struck.ana, struck.mira))]);
  await server.restart();
  const [late, again] = [
    await Ear.spectator(server, struck.table, 'one'),
    await Ear.spectator(server, quiet.table, 'one'),
  ];
  await again.seesPicks('open A:0 B:0');
  expect([again.said, await late.pick('A')]).toEqual([[], 'picks-closed']);
});

test('a hidden fighter’s side and name are answered for like any that do not exist', async () => {
  const server = await startTestServer();
  const fighters = [
    { name: 'Kael', side: 'A' },
    { name: 'Mira', side: 'B' },
    { name: 'Sombra', side: 'C', hidden: true },
  ].map((fighter) => ({ ...fighter, sheet: sturdy }));
  const { table } = await gather(server, { fighters, settings: chatting });
  const fan = await Ear.spectator(server, table, 'one');
  expect(fan.picks).toBe('open A:0 B:0');
  const [hidden, unknown] = [await fan.ask({ type: 'pick', side: 'C' }), await fan.ask({ type: 'pick', side: 'D' })];
  expect([hidden.code, hidden]).toEqual(['malformed', unknown]);
  expect([await fan.say('Kael'), await fan.say('Sombra')]).toEqual(['nickname-taken', 'ok']);
});

test('a nickname cannot pass for a seat, a GM or another spectator', async () => {
  const server = await startTestServer();
  const { table } = await gather(server, { settings: chatting });
  await (await Ear.spectator(server, table, 'other')).say('Zé');
  const fan = await Ear.spectator(server, table, 'one');
  const answers = {
    'nickname-taken': [
      'Ana',
      'ÁNA',
      'A n a',
      '4na',
      'Ana2',
      'Bla',
      'Ａｎａ',
      'ᴀɴᴀ',
      'o Mestre',
      'aMestra',
      'G.M.',
      'ze',
    ],
    'bad-nickname': ['\u0410na', 'An\u200ba', '\u202eanA', '...', 'Zeca: oi'],
    'too-long': ['x'.repeat(25)],
    ok: ['Banana', 'Mariana', 'Zé do Caixão', 'xX_João_Xx', '42'],
  };
  for (const [code, names] of Object.entries(answers))
    for (const name of names) expect([name, await fan.say(name)]).toEqual([name, code]);
});

test('the GM opens the chat and mutes all, and a latecomer gets the last 50 lines', async () => {
  const server = await startTestServer();
  const { table, gm } = await duel(server);
  const fan = await Ear.spectator(server, table, 'one');
  expect(await fan.say('Zé')).toBe('audience-chat-off');
  await gm.do({ type: 'configure', settings: chatting });
  for (let line = 1; line <= 60; line++) await fan.say('Zé', `${line}`);
  const twice = { type: 'say', id: 'the-same-id', name: 'Zé', text: 'fim' };
  expect(await fan.ask(twice)).toEqual(await fan.ask(twice));
  const { lines = [] } = (await Ear.spectator(server, table, 'late')).news[0];
  expect([lines.length, lines[0].text, lines[48].text, lines[49].text]).toEqual([50, '12', '60', 'fim']);
  expect(Object.keys(lines[0])).toEqual(['id', 'at', 'fan', 'name', 'text']);

  await gm.do({ type: 'configure', settings: { audience: false } });
  const answers = [await fan.say('Zé'), await fan.pick('A'), await fan.try(react({ fire: 1 }))];
  expect(answers).toEqual(Array(3).fill('audience-off'));
  expect((await Ear.spectator(server, table, 'later')).said).toEqual([]);
  expect((await Ear.of(gm)).said).toHaveLength(50);
});

test('a mute follows a reload, a new nickname and a private window, and spares the neighbours', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ clock, trustProxy: 1 });
  const { table, gm, ana } = await duel(server, chatting);
  const come = (browser: string, options = from('192.0.2.1')) => Ear.spectator(server, table, browser, options);
  const [troll, neighbour, master, player] = [await come('a'), await come('b'), await Ear.of(gm), await Ear.of(ana)];
  await troll.say('Troll', 'buu');
  const mute = { type: 'mute', fan: troll.fan };
  expect([await player.try(mute), await neighbour.try(mute)]).toEqual(['gm-only', 'gm-only']);
  expect([await master.try(mute), await master.try(mute)]).toEqual(['ok', 'ok']);
  clock.advance(1000);
  await Promise.all([troll, master, player].map((ear) => ear.until(() => ear.latest('withdrawn'))));
  expect(troll.latest('you')?.muted).toBe(true);
  expect([master.latest('muted'), player.latest('muted')]).toEqual([[{ fan: troll.fan, name: 'Troll' }], undefined]);

  const [reloaded, disguised] = [await come('a', from('192.0.2.9')), await come('c')];
  expect([reloaded.said, await reloaded.say('Anjo'), await reloaded.pick('A')]).toEqual([
    [],
    'audience-muted',
    'audience-muted',
  ]);
  expect([await disguised.say('Anjo'), await disguised.try(react({ love: 1 }))]).toEqual(['audience-wait', 'ok']);
  const strangers = [neighbour, await come('d', from('192.0.2.1', 'Safari')), await come('e', from('192.0.2.2'))];
  expect(await Promise.all(strangers.map((each, index) => each.say(`Fã ${'xyz'[index]}`)))).toEqual(['ok', 'ok', 'ok']);
  clock.advance(suspicionLasts);
  expect([await disguised.say('Anjo'), await troll.say('Troll')]).toEqual(['ok', 'audience-muted']);
  await master.ask({ ...mute, type: 'unmute' });
  expect(await troll.say('Troll')).toBe('ok');
  expect(JSON.stringify(master.news)).not.toMatch(/192\.0|device/);
});

test('picks and mutes outlast a table’s leaving memory', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ clock });
  const { table, gm, everyone } = await duel(server, chatting);
  const fan = await Ear.spectator(server, table, 'one');
  await Promise.all([fan.pick('B'), fan.say('Troll')]);
  await (await Ear.of(gm)).ask({ type: 'mute', fan: fan.fan });
  for (const client of [...everyone, fan.client]) client.close();
  await expect.poll(() => (clock.advance(idleMilliseconds), server.running.services.tables.size)).toBe(0);
  expect((await Ear.spectator(server, table, 'one')).latest('you')).toEqual({ fan: fan.fan, side: 'B', muted: true });
});

test('each spectator and each address has its own limits', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ clock, rateLimit: true, trustProxy: 1 });
  const { table } = await duel(server, chatting);
  const fans = [];
  for (let index = 0; index < 21; index++)
    fans.push(await Ear.spectator(server, table, `f${index}`, from('192.0.2.1')));
  const inTurn = async <T>(items: T[], act: (item: T, index: number) => Promise<string>) => {
    const answers = [];
    for (const [index, item] of items.entries()) answers.push(await act(item, index));
    return answers;
  };
  const upTo = (most: number, code = 'audience-too-fast') => [...Array(most).fill('ok'), code];
  const [first, second, third] = fans;

  expect(await inTurn(fans, (fan) => fan.pick('A'))).toEqual(upTo(20, 'too-many-picks'));
  clock.advance(1000);
  expect(await inTurn(Array(3).fill(first), (fan) => fan.try(react({ fire: 5 })))).toEqual(upTo(2));
  expect(await inTurn(Array(4).fill(second), (fan) => fan.say('Zé'))).toEqual(upTo(3));
  expect(await inTurn(Array(6).fill(third), (fan) => fan.try({ type: 'listen' }))).toEqual(upTo(5));
  expect(await inTurn(fans.slice(3, 11), (fan, index) => fan.say(`Fã ${'abcdefgh'[index]}`))).toEqual(upTo(7));
  const elsewhere = await Ear.spectator(server, table, 'far', from('192.0.2.2'));
  expect([await elsewhere.say('Longe'), await elsewhere.pick('B')]).toEqual(['ok', 'ok']);
  clock.advance(10_000);
  expect(await second.say('Zé')).toBe('ok');
});

test('bad requests are refused with a code', async () => {
  const server = await startTestServer();
  const { table, ana, gm } = await duel(server, chatting);
  const fan = await Ear.spectator(server, table, 'one');
  const odd = [null, 'react', { type: 'shout' }, react({}), react({ poop: 1 }), react({ fire: 3, love: 3 })];
  for (const request of odd) expect([request, await fan.try(request)]).toEqual([request, 'malformed']);
  expect(
    await Promise.all([' ', 'a\nb', 'x'.repeat(201), '🔥'.repeat(200)].map((text) => fan.say('Zé', text))),
  ).toEqual(['malformed', 'malformed', 'too-long', 'ok']);
  expect(await fan.say('Zé', 'x'.repeat(70_000))).toBe('message-too-big');
  expect(await (await Ear.of(ana, { token: 'a-token-of-a-player' })).pick('A')).toBe('audience-only');
  expect(await (await Ear.of(gm)).try({ type: 'mute', fan: 'nobody-at-all' })).toBe('audience-gone');
  expect(server.logs).not.toContain('"error"');
});
