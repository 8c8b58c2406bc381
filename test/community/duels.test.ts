import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { CharacterPage } from '#shared/community/views.ts';
import { hour, minute, runFor, second } from '../outbox/support.ts';
import { punch, sturdy, wholeLog } from '../server/support.ts';
import { type Client, rodada, tempFolder } from '../support/server.ts';
import { beat, challenge, confirm, fighterOf, foundHere, type Person, surrender } from './support.ts';

/** Ana's Kael against Bia's Mira, with both at the table. */
async function ranked(defaults?: object, count = 2) {
  const community = await foundHere(count);
  const { founder, ana, bia, server, clock, sent } = community;
  if (defaults) await founder.do({ type: 'configure', revision: 0, defaults: { options: {}, timer: 60, ...defaults } });
  const table = await challenge(ana, bia);
  const seats = await Promise.all([ana.sit(table), bia.sit(table)]);
  const [first, other] = fighterOf(seats[0]) === seats[0].prompt.fighter ? seats : seats.toReversed();
  const wait = async (time: number) => {
    await runFor(clock, time, server);
    await seats[0].send({ type: 'undo', action: 0 }).then(sent);
  };
  /** Time that the server spends asleep is given back, so the last stretch is the only one that has to be lived. */
  const skipTo = async (time: number) => {
    await server.running.services.store.sql.write(['UPDATE rodada.heartbeat SET at = $1', [time]]);
    clock.advance(time - clock.now());
    await wait(0);
  };
  return { ...community, table, seats, first, other, wait, skipTo };
}

async function expectVerified({ site, key }: Person, table: string) {
  const file = join(tempFolder(), 'duel.json');
  writeFileSync(file, (await site.get(`/api/tables/${table}/archive`, key)).text);
  expect(rodada('verify', file)).toMatchObject({ status: 0, stderr: '' });
}

const code = async (client: Client, command: object) => client.send(command).then((ack) => ack.ok || ack.code);

test('an accepted challenge is a duel under way, with both seated on the community’s defaults', async () => {
  const { server, visitor, table, seats } = await ranked({ options: { wounds: 'stack' } });
  const { view } = seats[0];
  expect(view).toMatchObject({
    name: 'Kael × Mira',
    settings: { timer: 60, timerRuns: 'always' },
    fight: { phase: 'fighting', houseRules: { wounds: 'stack' } },
  });
  expect(seats.map((seat) => [seat.you.role, view.fight.fighters[fighterOf(seat) ?? ''].name])).toEqual([
    ['player', 'Kael'],
    ['player', 'Mira'],
  ]);
  const card = await visitor.card(table, ({ now }) => now?.phase === 'fighting');
  const spectator = await server.connect({ id: table }, card.watch);
  expect([spectator.you.role, card.seat, (await visitor.card(table)).now]).toMatchObject([
    'spectator',
    undefined,
    { round: 1, health: [100, 100], watching: 1 },
  ]);
});

test('sheets, roster and seats are locked, for a referee too', async () => {
  const { server, founder, ana, table, seats } = await ranked();
  const referee = await founder.sit(table);
  const fighter = fighterOf(seats[0]);
  expect(referee.you.role).toBe('gm');
  for (const [command, refused] of [
    [{ type: 'editFighter', fighter, name: 'Kael', sheet: {} }, 'duel-locked'],
    [{ type: 'addFighters', fighters: [{ name: 'Ally', sheet: sturdy }] }, 'duel-locked'],
    [{ type: 'removeFighter', fighter }, 'duel-locked'],
    [{ type: 'setComputer', fighter, on: true }, 'duel-locked'],
    [{ type: 'assignFighter', fighter, seat: null }, 'duel-locked'],
    [{ type: 'configure', settings: { timer: 0 } }, 'duel-locked'],
    [{ type: 'undo', action: referee.view.fight.began }, 'duel-locked'],
    [{ type: 'setRole', seat: seats[0].you.seat, role: 'gm' }, 'community-table'],
    [{ type: 'removeSeat', seat: seats[0].you.seat }, 'community-table'],
    [{ type: 'admit', member: 'm1', name: 'X', role: 'gm', sides: [] }, 'unknown-command'],
  ] as const) {
    expect([command.type, await code(referee, command)]).toEqual([command.type, refused]);
  }
  const path = `/api/tables/${table}`;
  const tries = await Promise.all([
    server.request('POST', `${path}/keys/player`, { key: founder.key }),
    server.request('POST', `${path}/seats/s1/key`, { key: founder.key }),
    server.request('POST', `${path}/seats/${seats[0].you.seat}/key`, { key: ana.key }),
    server.request('POST', `${path}/seats`, { body: { key: ana.key, name: 'Twin' } }),
    server.request('DELETE', path, { key: founder.key }),
  ]);
  expect(tries.map(({ body }) => body.code)).toEqual(tries.map(() => 'community-table'));
  expect((await server.get(`${path}/invitations`, founder.key)).body.player).toBeUndefined();
});

test('a result counts once both players confirm it, and nothing undoes it then', async () => {
  const { founder, visitor, table, seats, sent } = await ranked();
  const referee = await founder.sit(table);
  await surrender(seats[1], seats[0]);
  await confirm(seats[0]).then(sent);
  expect(await visitor.ranking()).toEqual([]);
  const stale = seats[0].view.duel?.result?.number;
  await referee.settled();
  await referee.do({ type: 'undo', action: referee.view.gm?.undo });
  await surrender(seats[0], seats[1]);
  expect(await code(seats[1], { type: 'confirmResult', result: stale })).toBe('stale');
  await confirm(seats[1]).then(sent);
  expect(await visitor.ranking()).toEqual([]);

  await confirm(seats[0]).then(sent);
  expect(await visitor.ranking()).toEqual(['Mira 1-0', 'Kael 0-1']);
  expect((await visitor.front()).results.items).toMatchObject([{ id: table, result: { winner: 1, how: 'surrender' } }]);
  expect([
    await code(referee, { type: 'resumeFight' }),
    await code(referee, { type: 'say', text: 'Well fought.' }),
  ]).toEqual(['result-final', true]);
});

test('a referee’s word is enough, but one who fights is only a player', async () => {
  const { founder, ana, visitor, table, seats, sent } = await ranked();
  await founder.do({ type: 'setRank', member: ana.id, rank: 'referee' });
  expect((await ana.sit(table)).you.role).toBe('player');
  await surrender(seats[1], seats[0]);
  await confirm(seats[0]).then(sent);
  expect([await visitor.ranking(), await ana.code({ type: 'annul', table })]).toEqual([[], 'own-duel']);
  await confirm(await founder.sit(table)).then(sent);
  expect(await visitor.ranking()).toEqual(['Kael 1-0', 'Mira 0-1']);
});

test.each([
  ['unchallenged', 24 * hour],
  ['contested', 7 * 24 * hour],
])('a result that is %s stands by itself in the end', async (kind, time) => {
  const { clock, founder, visitor, seats, wait, skipTo } = await ranked();
  await surrender(seats[1], seats[0]);
  if (kind === 'contested')
    await seats[1].do({ type: 'contestResult', result: seats[1].view.duel?.result?.number, reason: 'A slip.' });
  await skipTo(clock.now() + time - second);
  expect([await visitor.ranking(), (await founder.front()).you?.verdicts.length]).toEqual([
    [],
    Number(kind === 'contested'),
  ]);
  await wait(second);
  expect(await visitor.ranking()).toEqual(['Kael 1-0', 'Mira 0-1']);
});

test('an overdue verdict is confirmed as computed, and counts against nobody', async () => {
  const { founder, table, first, other, wait } = await ranked({ options: { pace: 'forum' } });
  await first.do({ ...punch(first, fighterOf(other) ?? ''), narration: 'A jab.', aim: 'chin' });
  await other.settled();
  await other.do({ type: 'defend', prompt: other.prompt.number, with: 'absorb', narration: 'Taken.' });
  await founder.card(table, ({ now }) => now?.calls.some(({ kind, yours }) => kind === 'verdict' && yours));
  await wait(minute);
  expect(await first.event('judged')).toMatchObject({ ruling: 'confirm' });
  expect([first.events.some(({ type }) => type === 'verdictLapsed'), first.view.duel?.missed]).toEqual([true, {}]);
  await expectVerified(founder, table);
});

test('three deadlines in a row forfeit the duel, however much the other side plays', async () => {
  const { server, founder, visitor, table, first, other, wait, sent } = await ranked({});
  for (let missed = 1; missed <= 3; missed += 1) {
    expect(first.view.fight.phase).toBe('fighting');
    await wait(minute);
    await other.until(({ events }) => events.filter(({ type }) => type === 'timedOut').length === missed);
    if (missed < 3) await other.do({ type: 'pass', prompt: other.prompt.number });
  }
  expect([(await other.event('forfeited')).who.id, other.view.paused]).toEqual([fighterOf(first), false]);
  await confirm(await founder.sit(table)).then(sent);
  expect((await visitor.front()).results.items[0].result?.how).toBe('forfeit');
  expect((await wholeLog(server, table, founder.key)).at(-1)?.events.at(-1)?.type).toBe('resultFinal');
  await expectVerified(founder, table);
});

test('annulling a result gives the ranking that the others alone would have', async () => {
  const standings = async (results: [number, number][], annulled?: number) => {
    const { founder, members } = await foundHere(3);
    const tables = [];
    for (const [winner, loser] of results) tables.push(await beat(members[winner], members[loser]));
    if (annulled !== undefined) await founder.do({ type: 'annul', table: tables[annulled] });
    return Promise.all(
      members.map(async ({ character }) => (await founder.read<CharacterPage>(`/characters/${character}`)).standing),
    );
  };
  const after = await standings(
    [
      [0, 1],
      [1, 2],
      [2, 0],
      [1, 0],
    ],
    0,
  );
  expect(after).toEqual(
    await standings([
      [1, 2],
      [2, 0],
      [1, 0],
    ]),
  );
  expect(after).toMatchObject([{ rating: 969, losses: 2 }, { rating: 1030, wins: 2 }, { rating: 1001 }]);
});

test('an imported archive is an ordinary table, and never counts', async () => {
  const { server, founder, visitor, table, seats, sent } = await ranked();
  await surrender(seats[1], seats[0]);
  const archive = (await server.get(`/api/tables/${table}/archive`, founder.key)).body;
  const { body: copy } = await server.request('POST', '/api/tables/import', { body: archive });
  const gm = await server.connect(copy, copy.keys.gm);
  expect([gm.view.home, gm.view.duel, await code(gm, { type: 'confirmResult', result: archive.seq })]).toEqual([
    undefined,
    undefined,
    'stale',
  ]);
  await gm.do({ type: 'nextFight', keepDamage: false }).then(sent);
  expect([await visitor.ranking(), (await visitor.front()).duels.items.length]).toEqual([[], 1]);
});

test('a duel fights with the approved sheet, and an edit waits for a referee who has seen it', async () => {
  const { founder, visitor, ana, bia } = await foundHere();
  const page = (who = ana) => who.read<CharacterPage>(`/characters/${ana.character}`);
  const edit = (FOR: number, revision: number) =>
    ana.code({
      type: 'saveCharacter',
      character: ana.character,
      revision,
      name: 'Kael',
      sheet: { attributes: { FOR } },
    });
  const { revision } = await page();
  expect([await edit(8, revision), await edit(9, revision)]).toEqual(['ok', 'changed-meanwhile']);
  const seat = await ana.sit(await challenge(ana, bia));
  expect(seat.view.fight.fighters[fighterOf(seat) ?? ''].sheet).toMatchObject(sturdy);
  expect([(await page(visitor)).versions.proposed, (await page(bia)).proposal]).toEqual([undefined, undefined]);
  expect((await page(founder)).versions).toMatchObject({
    approved: { sheet: sturdy },
    proposed: { sheet: { attributes: { FOR: 8 } } },
  });

  await edit(30, revision + 1);
  const review = { type: 'reviewCharacter', character: ana.character, approve: true };
  expect(await founder.code({ ...review, revision: revision + 1 })).toBe('changed-meanwhile');
  await founder.do({ ...review, revision: revision + 2, approve: false, note: 'Too strong.' });
  expect([(await page()).proposal, (await founder.front()).you?.reviews.items]).toEqual([
    { returned: 'Too strong.' },
    [],
  ]);
});

test('a duel takes the compendium as it is, and a later edit, which overwrites nobody’s, leaves that duel alone', async () => {
  const { server, founder, ana, bia } = await foundHere();
  const claws = (armAttack: number) => ({ kind: 'implant', name: 'Claws', region: 'arms', armAttack });
  const edit = (put: object) => founder.code({ type: 'editCompendium', edit: { put: [put] } });
  await edit({ entry: claws(3) });
  const table = await challenge(ana, bia);
  const change = (armAttack: number) => edit({ id: 'e1', revision: 1, entry: claws(armAttack) });
  expect([await change(5), await change(6)]).toEqual(['ok', 'entry-changed']);
  const referee = await founder.sit(table);
  expect([referee.view.compendium?.entries.e1.entry, await code(referee, { type: 'editCompendium' })]).toMatchObject([
    claws(3),
    'duel-locked',
  ]);
  const { body } = await server.request('POST', '/api/communities/import', { body: await founder.read('/file') });
  expect(
    (await server.get(`/api/communities/${body.id}/compendium`, body.keys.visitor)).body.entries.e1.entry,
  ).toMatchObject(claws(5));
});
