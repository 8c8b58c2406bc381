import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import type { CharacterPage } from '#shared/community/views.ts';
import { hour, minute, runFor, second } from '../outbox/support.ts';
import { punch, sturdy, wholeLog } from '../server/support.ts';
import { type Client, rodada, startTestServer, tempFolder } from '../support/server.ts';
import { beat, challenge, confirm, fighterOf, found, foundHere, type Person, surrender } from './support.ts';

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

test('a table is told when its final result is corrected or annulled, and its archive still verifies', async () => {
  const { founder, ana, bia } = await foundHere();
  const characters = [ana.character, bia.character];
  const tournament = await founder.do({ type: 'startTournament', name: 'Cup', characters });
  const table = await beat(ana, bia, (await founder.bouts(tournament))[0].table?.id);
  const seat = await bia.sit(table);
  const [{ revision }] = await founder.bouts(tournament);
  await founder.do({ type: 'decideBout', tournament, bout: 0, revision, winner: bia.character });
  expect((await seat.event('resultCorrected')).who.name).toBe('Mira');
  expect([seat.view.duel?.result?.awarded, seat.view.fight.winner]).toEqual(['B', 'A']);

  await founder.do({ type: 'annul', table });
  await seat.event('duelCalledOff');
  expect(seat.view.duel?.result).toMatchObject({ final: true, calledOff: true });
  expect(await code(await founder.sit(table), { type: 'correctResult', side: 'A' })).toBe('unknown-command');
  await expectVerified(founder, table);
});

test('the community can open the audience’s chat at every duel', async () => {
  const chats = await Promise.all([ranked({}), ranked({ audienceChat: true })]);
  expect(chats.map(({ first }) => first.view.settings.audienceChat)).toEqual([false, true]);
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

test.each(['sons-of-freedom', 'space-d20'])('in %s, only a referee gives a duellist a bonus', async (ruleset) => {
  const { founder, ana, bia } = await found(await startTestServer(), 2, ruleset);
  const table = await challenge(ana, bia);
  const seats = await Promise.all([ana.sit(table), bia.sit(table)]);
  const [first, other] = fighterOf(seats[0]) === seats[0].prompt.fighter ? seats : seats.toReversed();
  const attack = { ...punch(first, fighterOf(other) ?? ''), situation: { value: 20, reason: 'I say so' } };
  expect([await code(first, attack), await code(await founder.sit(table), attack)]).toEqual(['duel-bonus', true]);
});

test('a duel that a referee has paused and left goes on by itself', async () => {
  const { clock, founder, table, first, skipTo } = await ranked({});
  await (await founder.sit(table)).do({ type: 'pause', paused: true });
  await skipTo(clock.now() + 7 * 24 * hour - second);
  expect(first.view.paused).toBe(true);
  await skipTo(clock.now() + second);
  await first.settled();
  expect(first.view).toMatchObject({ paused: false, clock: { deadline: clock.now() + minute } });
  expect(first.view.duel).toEqual({ missed: {} });
  await expectVerified(founder, table);
});

test('a duel that is resumed with one fighter standing, and left so, ends as it had', async () => {
  const { founder, table, first, other, wait } = await ranked({});
  await surrender(other, first);
  const { winner } = first.view.fight;
  await (await founder.sit(table)).do({ type: 'resumeFight' });
  for (let missed = 0; missed < 3; missed += 1) await wait(minute);
  await first.settled();
  expect([first.view.fight.phase, first.view.fight.winner]).toEqual(['over', winner]);
  await expectVerified(founder, table);
});

test('leaving the community is no way out of a duel', async () => {
  const { founder, visitor, ana, bia, table, seats, wait, sent } = await ranked({});
  await bia.do({ type: 'removeMember', member: bia.id });
  for (let round = 0; round < 3; round += 1) {
    await seats[0].settled();
    if (seats[0].prompt?.fighter === fighterOf(seats[0]))
      await seats[0].do({ type: 'pass', prompt: seats[0].prompt.number });
    await wait(minute);
  }
  await confirm(await founder.sit(table)).then(sent);
  expect([await visitor.ranking(), (await ana.front()).results.items[0].result?.how]).toEqual([
    ['Kael 1-0'],
    'forfeit',
  ]);
});

test('a duel gives at least the time that held when its challenge was sent', async () => {
  const { founder, ana, bia } = await foundHere();
  const made = await ana.do({ type: 'challenge', character: ana.character, opponent: bia.character });
  await founder.do({ type: 'configure', revision: 0, defaults: { options: {}, timer: 30 } });
  const seat = await ana.sit(await bia.do({ type: 'acceptChallenge', challenge: made }));
  expect(seat.view.settings.timer).toBe(24 * 3600);
});

test('a sheet that is beaten before it fights is not approved, since its duel could never start', async () => {
  const { founder, ana } = await found(await startTestServer(), 1, 'space-d20');
  const character = await ana.do({ type: 'saveCharacter', name: 'Ghost', sheet: { hp: 0 } });
  expect(await founder.code({ type: 'reviewCharacter', character, revision: 1, approve: true })).toBe('cannot-fight');
});

test('a referee neither approves their own character nor retires a rival in their tournament', async () => {
  const { founder, ana, bia, caio } = await foundHere(3);
  await founder.do({ type: 'setRank', member: bia.id, rank: 'referee' });
  const character = await bia.do({ type: 'saveCharacter', name: 'Titan', sheet: { attributes: { FOR: 30 } } });
  await founder.do({
    type: 'startTournament',
    name: 'Cup',
    characters: [ana, bia, caio].map((each) => each.character),
  });
  expect([
    await bia.code({ type: 'reviewCharacter', character, revision: 1, approve: true }),
    await bia.code({ type: 'retireCharacter', character: ana.character }),
    (await bia.front()).you?.reviews.items.length,
    (await founder.front()).you?.reviews.items.length,
  ]).toEqual(['own-character', 'own-duel', 0, 1]);
});

test('filling a table keeps neither its result from counting nor anyone in their seat', async () => {
  const { tableBytes } = limits;
  onTestFinished(() => void Object.assign(limits, { tableBytes }));
  Object.assign(limits, { tableBytes: 100_000 });
  const { server, clock, visitor, ana, bia, seats, skipTo } = await ranked();
  const bar = await ana.do({ type: 'openTable', name: 'Bar', guests: [bia.id] });
  await surrender(seats[1], seats[0]);
  for (const seat of [seats[1], await bia.sit(bar)])
    while ((await code(seat, { type: 'say', text: 'a'.repeat(9_000) })) !== 'table-has-no-room');
  await ana.do({ type: 'seatMember', table: bar, member: bia.id, seated: false });
  await skipTo(clock.now() + 24 * hour);
  expect([await visitor.ranking(), (await server.get(`/api/tables/${bar}`, bia.key)).status]).toEqual([
    ['Kael 1-0', 'Mira 0-1'],
    401,
  ]);
});

test('a duel that is annulled while it is paused keeps no deadline', async () => {
  const { founder, table, first } = await ranked({});
  await (await founder.sit(table)).do({ type: 'pause', paused: true });
  await founder.do({ type: 'annul', table });
  await first.until(({ view }) => view.duel?.result?.final);
  expect(first.view.duel?.pause).toBeUndefined();
});
