import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import type { CharacterPage, FrontPage } from '#shared/community/views.ts';
import { sturdy } from '../server/support.ts';
import { beat, challenge, commandId, foundHere, Person } from './support.ts';

const opens = async ({ site, key }: Person, table: string) =>
  (await site.get(`/api/tables/${table}`, key)).body.role ?? 'nothing';

test('joining takes a free name, and a request that is sent again makes one member', async () => {
  const { server, founder, invited } = await foundHere(1);
  const join = (name: string, id = commandId()) =>
    server.request('POST', `${founder.path}/members`, { body: { key: invited.key, name, id } });
  const [first, again] = await Promise.all([
    join('José', 'the-same-long-request'),
    join('José', 'the-same-long-request'),
  ]);
  expect([first.status, again.body.key, (await founder.front()).members]).toEqual([201, first.body.key, 3]);
  expect([(await join(' jose')).body.code, (await join('\u200b')).body.code]).toEqual(['name-taken', 'malformed']);
});

test('a command that is sent again takes effect once, and two people never both win', async () => {
  const { founder, ana, bia } = await foundHere();
  const sent = { id: commandId(), type: 'challenge', character: ana.character, opponent: bia.character };
  const [made, again] = await Promise.all([ana.do(sent), ana.do(sent)]);
  expect([again, await bia.code({ type: 'challenge', character: bia.character, opponent: ana.character })]).toEqual([
    made,
    'already-challenged',
  ]);
  const answers = await Promise.all([
    bia.code({ type: 'acceptChallenge', challenge: made }),
    ana.code({ type: 'dropChallenge', challenge: made }),
  ]);
  expect(answers.sort()).toEqual(['gone', 'ok']);
  const renames = await Promise.all(
    ['One', 'Two'].map((name) => founder.code({ type: 'configure', revision: 0, name })),
  );
  expect(renames.sort()).toEqual(['changed-meanwhile', 'ok']);
});

test('a replaced link loses every seat at once, and the new one opens them all', async () => {
  const { server, id, founder, ana, bia } = await foundHere();
  const tables = [await beat(ana, bia), await challenge(ana, bia), await ana.do({ type: 'openTable', name: 'Bar' })];
  const seat = await ana.sit(tables[1]);
  const renewed = new Person(server, id, (await founder.send({ type: 'replaceLink', holder: ana.id })).body.key);
  expect(await Promise.all(tables.map((table) => opens(ana, table)))).toEqual(['nothing', 'nothing', 'nothing']);
  expect(await Promise.all(tables.map((table) => opens(renewed, table)))).toEqual(['player', 'player', 'gm']);
  expect([
    (await seat.until(({ dismissed }) => dismissed)).code,
    await ana.code({ type: 'rename', name: 'X' }),
  ]).toEqual(['key-replaced', 'bad-community-key']);
});

test('a removed member loses every seat, their duels are called off, and their record stays', async () => {
  const { founder, visitor, ana, bia, caio } = await foundHere(3);
  const tables = [
    await beat(ana, bia),
    await challenge(ana, bia),
    await bia.do({ type: 'openTable', name: 'Bar', guests: [ana.id] }),
  ];
  await caio.do({ type: 'challenge', character: caio.character, opponent: ana.character });
  const opponent = await bia.sit(tables[1]);
  await founder.do({ type: 'removeMember', member: ana.id });
  expect(await Promise.all(tables.map((table) => opens(ana, table)))).toEqual(['nothing', 'nothing', 'nothing']);
  await opponent.event('duelCalledOff');
  expect(await visitor.front()).toMatchObject({
    members: 3,
    duels: { items: [] },
    results: { items: [{ id: tables[0] }] },
  });
  expect([(await caio.front()).you?.challenges, await visitor.ranking()]).toEqual([[], ['Mira 0-1']]);
  expect(await founder.code({ type: 'removeMember', member: founder.id })).toBe('founder-stays');
});

test('a founder cannot get out of their own duel by removing the opponent', async () => {
  const { founder, ana, bia } = await foundHere();
  founder.character = await founder.do({ type: 'saveCharacter', name: 'Rex', sheet: sturdy });
  await founder.approve(founder.character);
  const table = await challenge(founder, ana);
  const removal = { type: 'removeMember', member: ana.id };
  expect([await founder.code(removal), await opens(ana, table)]).toEqual(['own-rival', 'player']);
  await founder.do({ type: 'setRank', member: bia.id, rank: 'referee' });
  await bia.do({ type: 'annul', table });
  expect(await founder.code(removal)).toBe('ok');
});

test('a removal can replace the invitation, but only the founder’s', async () => {
  const { server, founder, invited, ana, bia, caio } = await foundHere(3);
  const remove = (sender: Person, { id }: Person, keepOut: boolean) =>
    sender.code({ type: 'removeMember', member: id, keepOut });
  const invites = async () => (await server.get(invited.path, invited.key)).status === 200;
  expect([await remove(caio, caio, true), await remove(founder, ana, false), await invites()]).toEqual([
    'founder-only',
    'ok',
    true,
  ]);
  expect([await remove(founder, bia, true), await invites()]).toEqual(['ok', false]);
});

test('a referee is a GM at every table, for only as long as the rank lasts', async () => {
  const { founder, ana, bia, caio } = await foundHere(3);
  const tables = [
    await beat(ana, bia),
    await ana.do({ type: 'openTable', name: 'Bar', private: true }),
    await challenge(caio, ana),
  ];
  const seats = () => Promise.all(tables.map((table) => opens(caio, table)));
  expect(await seats()).toEqual(['nothing', 'nothing', 'player']);
  for (const rank of ['referee', 'member', 'referee']) {
    await founder.do({ type: 'setRank', member: caio.id, rank });
    expect(await seats()).toEqual(rank === 'referee' ? ['gm', 'gm', 'player'] : ['nothing', 'nothing', 'player']);
  }
});

test('a member sits down at a public table, and its GM seats, unseats and deletes', async () => {
  const { visitor, ana, bia, caio } = await foundHere(3);
  const table = await ana.do({ type: 'openTable', name: 'Bar' });
  const seat = (member: Person, seated: boolean) => ({ type: 'seatMember', table, member: member.id, seated });
  await bia.do(seat(bia, true));
  expect([
    await bia.code(seat(caio, true)),
    await bia.code({ type: 'deleteTable', table }),
    await ana.code(seat(ana, false)),
  ]).toEqual(['gm-only', 'gm-only', 'last-gm']);
  const player = await bia.sit(table);
  await player.do({ type: 'addFighters', fighters: [{ name: 'Anyone', sheet: sturdy }] });
  expect((await visitor.front()).tables.items[0].people?.map(({ name, role }) => `${name} ${role}`)).toEqual([
    'Ana gm',
    'Bia player',
  ]);
  await ana.do(seat(bia, false));
  expect([await opens(bia, table), (await player.until(({ dismissed }) => dismissed)).code]).toEqual([
    'nothing',
    expect.stringMatching(/seat-removed/),
  ]);
  await ana.do({ type: 'deleteTable', table });
  expect([await opens(ana, table), (await visitor.front()).tables.items]).toEqual(['nothing', []]);
});

test('private tables, hidden fighters and keys stay off the page', async () => {
  const { founder, visitor, keys, ana, bia, caio, sent } = await foundHere(3);
  const secret = await ana.do({ type: 'openTable', name: 'SECRET den', private: true, guests: [bia.id] });
  const fought = await beat(ana, bia, await challenge(ana, bia, { private: true }));
  const fighting = await challenge(ana, bia, { private: true });
  await ana.do({ type: 'saveCharacter', name: 'SECRET draft', sheet: {} });
  const gm = await ana.sit(await ana.do({ type: 'openTable', name: 'Bar' }));
  await gm.do({
    type: 'addFighters',
    fighters: [
      { name: 'SECRET lurker', side: 'A', hidden: true, sheet: {} },
      { name: 'Guard', sheet: {} },
    ],
  });
  await gm.do({ type: 'start', initiative: 'agreed' }).then(sent);

  const routes = [
    '',
    '/links',
    `/characters/${ana.character}`,
    ...['members', 'characters', 'ranking', 'duels', 'tables', 'results'].map((list) => `/lists/${list}`),
  ];
  for (const outsider of [visitor, caio]) {
    const all = JSON.stringify(await Promise.all(routes.map((route) => outsider.read(route))));
    expect(all).toContain('"phase":"fighting"');
    expect(all).not.toMatch(new RegExp(['SECRET', 'hash', secret, fought, fighting, keys.member].join('|')));
  }
  expect(await caio.code({ type: 'seatMember', table: secret, member: caio.id, seated: true })).toBe('gone');
  expect((await bia.front()).you?.tables.map(({ id }) => id).sort()).toEqual([secret, fighting].sort());
  expect((await founder.read<CharacterPage>(`/characters/${ana.character}`)).results.items).toHaveLength(1);
});

test('lists come in pages, and are searched by the start of a name, whatever its accents', async () => {
  const { founder, admit } = await foundHere(0);
  for (let count = 0; count < 45; count += 1) await admit(`${count % 2 ? 'Élcio' : 'Zé'} ${count}`);
  type Members = { items: { name: string }[]; next?: string };
  const first = await founder.read<Members>('/lists/members');
  const second = await founder.read<Members>(`/lists/members?after=${encodeURIComponent(first.next ?? '')}`);
  expect([new Set([...first.items, ...second.items].map(({ name }) => name)).size, second.next]).toEqual([
    46,
    undefined,
  ]);
  expect((await founder.read<Members>('/lists/members?q=ELCIO%201')).items.map(({ name }) => name.slice(6))).toEqual([
    '1',
    '11',
    '13',
    '15',
    '17',
    '19',
  ]);
});

test('each limit has its own refusal', async () => {
  const { founder, ana, bia, admit } = await foundHere();
  async function fill(limit: number, attempt: (count: number) => Promise<string>) {
    const codes = [];
    for (let count = 0; count <= limit; count += 1) codes.push(await attempt(count));
    expect(codes.slice(0, -1)).toEqual(Array(limit).fill('ok'));
    return codes.at(-1);
  }
  const caio = await admit('Caio');
  expect(
    await fill(limits.characters, (count) => caio.code({ type: 'saveCharacter', name: `Clone ${count}`, sheet: {} })),
  ).toBe('too-many-characters');
  const clones = ((await caio.front()).you as NonNullable<FrontPage['you']>).characters.map(({ id }) => id);
  for (const clone of clones) await founder.approve(clone);
  const dare = (count: number) =>
    ana.code({ type: 'challenge', character: ana.character, opponent: clones[count] ?? bia.character });
  expect(await fill(limits.openChallenges, dare)).toBe('too-many-challenges');
  await bia.do({ type: 'challenge', character: bia.character, opponent: clones[0] });
  const dares = (await caio.front()).you?.challenges ?? [];
  expect(
    await fill(limits.duelsUnderWay, (count) => caio.code({ type: 'acceptChallenge', challenge: dares[count].id })),
  ).toBe('too-many-duels');
  expect(await fill(limits.openTables, () => bia.code({ type: 'openTable', name: 'Bar' }))).toBe('too-many-tables');
  const cup = { type: 'startTournament', name: 'Cup', characters: [ana.character, bia.character] };
  expect(await fill(limits.tournamentsUnderWay, () => founder.code(cup))).toBe('too-many-tournaments');
  expect(await founder.code({ ...cup, characters: Array(limits.entrants + 1).fill('c1') })).toBe('too-big');
  const promote = async (count: number) =>
    founder.code({ type: 'setRank', member: (await admit(`Judge ${count}`)).id, rank: 'referee' });
  expect(await fill(limits.referees, promote)).toBe('too-many-referees');
});

test('whoever loses a seat at a private table, or their link, can no longer watch it', async () => {
  const { server, id, founder, ana, bia, caio } = await foundHere(3);
  const table = await ana.do({ type: 'openTable', name: 'Den', private: true, guests: [bia.id, caio.id] });
  const watchOf = async (member: Person) => new Person(server, id, (await member.card(table, Boolean)).watch ?? '');
  for (const command of [
    { type: 'replaceLink', holder: bia.id },
    { type: 'seatMember', table, member: bia.id, seated: false },
    { type: 'removeMember', member: caio.id },
  ]) {
    const old = await watchOf(ana);
    const spectator = await old.sit(table);
    await founder.do(command);
    expect([await opens(old, table), await opens(await watchOf(ana), table)]).toEqual(['nothing', 'spectator']);
    await spectator.until(({ dismissed }) => dismissed);
  }
});

test('a referee is given a private table’s public key only with a seat there', async () => {
  const { founder, ana, bia } = await foundHere();
  await beat(ana, bia, await challenge(ana, bia, { private: true }));
  const [card] = (await founder.read<CharacterPage>(`/characters/${ana.character}`)).results.items;
  expect([card.seat, card.watch]).toEqual(['gm', undefined]);
});

test('someone who replaces their own link, and misses the answer, gets it by asking again', async () => {
  const { founder } = await foundHere(0);
  const command = { id: commandId(), type: 'replaceLink', holder: founder.id };
  const [first, again] = [await founder.send(command), await founder.send(command)];
  expect([again.status, again.body.key]).toEqual([200, first.body.key]);
  expect(await founder.code({ ...command, id: commandId() })).toBe('bad-community-key');
});
