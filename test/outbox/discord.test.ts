import { expect, test, vi } from 'vitest';
import { punch, say, sturdy } from '../server/support.ts';
import { Discord } from '../support/stand-ins.ts';
import { defend, hour, pass, put, second, watchedDuel } from './support.ts';

const biasId = '222222222222222222';

test('the channel gets each exchange, whose move it is and the result, in order, but no chat', async () => {
  const { server, table, discord, link, sent, gm, ana, bia, mira } = await watchedDuel();
  await link(`${discord.webhook()}?thread_id=77`);
  await ana.do(say('idle talk'));
  await ana.do({ ...punch(ana, mira), narration: 'A *quick* jab.' });
  await bia.settled();
  await bia.do(defend(bia));
  await gm.do({ type: 'endFight', winner: 'B' });
  await sent();
  const page = `<${server.url}/t/${table.id}>`;
  expect(discord.taken.map(({ content }) => content.split('\n'))).toEqual([
    ['This channel now follows **Arena** on Rodada.', `▶ **Kael** to move · ${page}`],
    [
      expect.stringMatching(/^\*\*Kael\*\* attacks/),
      '> A **quick** jab.',
      '-# Punch',
      expect.stringMatching(/^-# Attack \d+ = d6/),
      `▶ **Mira** to defend · ${page}`,
    ],
    expect.arrayContaining([expect.stringMatching(/^\*\*Mira\*\*/), `▶ **Mira** to move · ${page}`]),
    expect.arrayContaining([expect.stringContaining('**Mira**')]),
  ]);
  expect(discord.taken.map(({ thread }) => thread)).toEqual(['77', '77', '77', '77']);
});

test('only a player who gave an id is mentioned, once, and an undo mentions nobody', async () => {
  const { server, path, keys, discord, link, sent, status, gm, ana, bia, mira } = await watchedDuel();
  await link();
  await put(server, `${path}/discord/user`, keys.bia, { user: biasId });
  expect([await status(keys.bia), await status(keys.ana)]).toEqual([{ linked: true, user: biasId }, { linked: true }]);
  await ana.do(punch(ana, mira));
  await bia.settled();
  await bia.do(defend(bia));
  await bia.do(pass(bia));
  await gm.settled();
  await gm.do({ type: 'undo', action: gm.view.gm?.undo });
  await sent();
  expect(discord.taken.map(({ pinged }) => pinged)).toEqual([[], [biasId], [], [], []]);
  expect(discord.taken.at(-1)?.content).toContain('**Mira** to move');
});

test('names and narration stay text, and mention nobody', async () => {
  const { server, path, keys, discord, link, sent, gm, ana, kael, mira } = await watchedDuel();
  await link();
  await put(server, `${path}/discord/user`, keys.ana, { user: biasId });
  const name = `@everyone <@${biasId}> ||[x](https://a.b)||`;
  await gm.do({ type: 'editFighter', fighter: kael, sheet: { ...sturdy }, name });
  await ana.settled();
  await ana.do({ ...punch(ana, mira), narration: `# big\n<@${biasId}> <@&5> @here discord.gg/x` });
  await sent();
  expect(discord.taken.flatMap(({ pinged }) => pinged)).toEqual([]);
  const shown = discord.text.replaceAll('\u200b', '·');
  expect(shown).toContain(String.raw`**@·everyone \<@·${biasId}\> \|\|\[x\](https\:\/\/a.b)\|\|** attacks`);
  expect(shown).toContain(String.raw`> \# big` + '\n' + String.raw`> \<@·${biasId}\> \<@·&5\> @·here discord.gg\/x`);
});

test.each([
  ['words', 'many words '.repeat(900).trim()],
  ['marks', '|'.repeat(9000)],
  ['emoji', '🎲'.repeat(4000)],
])('a long narration of %s comes whole, in messages that fit', async (_, narration) => {
  const { discord, link, sent, ana, mira } = await watchedDuel();
  await link();
  await ana.do({ ...punch(ana, mira), narration });
  await sent();
  const quoted = discord.text.split('\n').filter((line) => line.startsWith('> '));
  expect(quoted.length).toBeGreaterThan(3);
  for (const line of quoted) expect(line).toMatch(/^> (\\.|[\w 🎲])+$/u);
  expect(quoted.join('').replace(/[>\\ ]/g, '')).toBe(narration.replaceAll(' ', ''));
});

test('a 429 is waited out, and so is a bucket that has been used up', async () => {
  const { discord, link, after, ana, bia, mira } = await watchedDuel();
  discord.next.push({ status: 429, headers: { 'retry-after': '65' }, json: { retry_after: 64.5, global: false } });
  await link();
  await ana.do(punch(ana, mira));
  await after(64 * second);
  expect(discord.requests).toBe(1);
  await after(500);
  expect(discord.taken.map(({ content }) => content.slice(0, 12))).toEqual(['This channel', '**Kael** att']);

  discord.next.push({ status: 204, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '2.5' } });
  await bia.do(defend(bia));
  await bia.do(pass(bia));
  await after(2 * second);
  expect(discord.requests).toBe(4);
  await after(500);
  expect(discord.requests).toBe(5);
});

test('a failing webhook is tried less and less often, the GM is told, and nothing overtakes', async () => {
  const { discord, link, after, status, keys, gm, ana, mira } = await watchedDuel();
  discord.always = { status: 500 };
  await link();
  await ana.do(punch(ana, mira));
  const tries: number[] = [];
  for (let elapsed = 1; elapsed <= 8; elapsed += 1) tries.push(await after(second).then(() => discord.requests));
  expect(tries).toEqual([2, 2, 3, 3, 3, 3, 4, 4]);
  await gm.until(({ received }) => received.includes('["discordFault","unreachable"]'));
  expect([await status(), await status(keys.ana)]).toEqual([{ linked: true, fault: 'unreachable' }, { linked: true }]);
  expect(ana.received).not.toContain('discordFault');

  discord.always = undefined;
  await after(8 * second);
  expect(discord.taken.map(({ content }) => content.slice(0, 12))).toEqual(['This channel', '**Kael** att']);
  await gm.until(({ received }) => received.includes('["discordFault",null]'));
});

test('a message is given up after a day', async () => {
  const { discord, link, after, ana, mira } = await watchedDuel();
  discord.always = { status: 503 };
  await link();
  await after(23 * hour);
  await ana.do(punch(ana, mira));
  await after(hour);
  discord.always = undefined;
  await after(hour);
  expect(discord.taken.map(({ content }) => content.slice(0, 12))).toEqual(['**Kael** att']);
});

test('play goes on while Discord hangs, and the message goes again later', async () => {
  const { server, path, keys, clock, discord, after, ana, bia, mira } = await watchedDuel();
  discord.next.push('hang');
  await put(server, `${path}/discord`, keys.gm, { url: discord.webhook() });
  await discord.until(({ requests }) => requests === 1);
  await ana.do(punch(ana, mira));
  await bia.settled();
  await bia.do(defend(bia));
  expect(discord.requests).toBe(1);
  clock.advance(10 * second);
  await after(second);
  expect(discord.taken.map(({ content }) => content.slice(0, 8))).toEqual(['Este can', '**Kael**', '**Mira**']);
});

test('a deleted webhook is never called again, and a GM who comes later is told', async () => {
  const { server, table, keys, discord, link, after, status, ana, bia, mira } = await watchedDuel();
  await link();
  discord.always = { status: 404, json: { message: 'Unknown Webhook', code: 10015 } };
  await ana.do(punch(ana, mira));
  await bia.settled();
  await bia.do(defend(bia));
  await after(hour);
  await server.restart();
  const gm = await server.connect(table, keys.gm);
  await gm.until(({ received }) => received.includes('["discordFault","gone"]'));
  expect([discord.requests, await status()]).toEqual([2, { linked: false, fault: 'gone' }]);

  discord.always = undefined;
  await link(discord.webhook('another'));
  expect([discord.requests, await status()]).toEqual([3, { linked: true }]);
});

test('a redirect is not followed, and a forum channel asks for a thread', async () => {
  const { discord, link, status } = await watchedDuel();
  const elsewhere = await new Discord().start();
  discord.next.push({ status: 307, headers: { location: elsewhere.webhook() } });
  await link();
  expect([elsewhere.requests, (await status()).fault]).toEqual([0, 'refused']);
  discord.next.push({ status: 400, json: { code: 220001 } });
  await link(discord.webhook('forum'));
  expect((await status()).fault).toBe('needs-thread');
});

test('what waited for one channel goes to no other, and a second tap greets once', async () => {
  const { server, path, keys, discord, link, after, ana, bia, mira } = await watchedDuel();
  discord.always = { status: 500 };
  await link();
  await ana.do(punch(ana, mira));
  discord.always = undefined;
  await Promise.all([link(discord.webhook('second')), link(discord.webhook('second'))]);
  await server.request('DELETE', `${path}/discord`, { key: keys.gm });
  await bia.do(defend(bia));
  await after(hour);
  expect(discord.taken.map(({ path }) => path.split('/').at(-1))).toEqual(['second']);
});

test('pasting the same address again keeps what waits for it', async () => {
  const { discord, link, after, status, ana, mira } = await watchedDuel();
  await link();
  discord.always = { status: 500 };
  await ana.do(punch(ana, mira));
  for (const wait of [second, 2 * second]) await after(wait);
  expect((await status()).fault).toBe('unreachable');
  discord.always = undefined;
  await link();
  await after(hour);
  expect(discord.taken.map(({ content }) => content.slice(0, 8))).toEqual(['This cha', '**Kael**', 'This cha']);
});

test.each([
  ['for an hour', 3600, 0],
  ['again and again', 1, 5],
])('the GM is told of a webhook that is turned away %s', async (_, seconds, retries) => {
  const { discord, link, after, status } = await watchedDuel();
  discord.always = { status: 429, json: { retry_after: seconds } };
  await link();
  for (let retry = 0; retry < retries; retry += 1) {
    expect(await status()).toEqual({ linked: true });
    await after(second);
  }
  expect(await status()).toEqual({ linked: true, fault: 'unreachable' });
});

test('a move that comes while the channel is being linked reaches it', async () => {
  const { server, discord, link, sent, ana, mira } = await watchedDuel();
  const { store } = server.running.services;
  const amend = store.amend.bind(store);
  let moved;
  vi.spyOn(store, 'amend').mockImplementationOnce(async (...written) => {
    moved = ana.do(punch(ana, mira));
    await ana.socket.emitWithAck('ping');
    return amend(...written);
  });
  await link();
  await moved;
  await sent();
  expect(discord.text).toContain('**Mira** to defend');
});

test('the channel hears of the GM’s rulings', async () => {
  const { discord, link, sent, gm, mira } = await watchedDuel();
  await link();
  await gm.do({ type: 'setDamage', fighter: mira, damage: 3, reason: 'A fall.' });
  await sent();
  expect(discord.text).toMatch(/The GM adjusts \*\*Mira.*A fall/s);
});
