import { expect, test } from 'vitest';
import { commandsByRank } from '#shared/community/commands.ts';
import { commandId, foundHere, Person } from './support.ts';

const roles = ['stranger', 'visitor', 'invitation', 'member', 'referee', 'founder'];

async function everyRole() {
  const community = await foundHere(2);
  const { server, id, founder, visitor, invited, ana, bia } = community;
  await founder.do({ type: 'setRank', member: bia.id, rank: 'referee' });
  const cup = await founder.do({ type: 'startTournament', name: 'Cup', characters: [ana.character, bia.character] });
  return { ...community, cup, people: [new Person(server, id, 'wrongKey'), visitor, invited, ana, bia, founder] };
}

const user = { user: '222222222222222222' };

// The columns are the roles above. A 400 has passed the check of the role, and is about the empty body.
test.each([
  ['GET', '', '401 200 200 200 200 200'],
  ...['members', 'characters', 'ranking', 'duels', 'tables', 'results', 'tournaments'].map((list) => [
    'GET',
    `/lists/${list}`,
    '401 200 200 200 200 200',
  ]),
  ['GET', '/lists/reviews', '401 403 403 403 200 200'],
  ['GET', '/lists/keys', '401 404 404 404 404 404'],
  ['GET', '/lists/members?after=%00', '401 400 400 400 400 400'],
  ['GET', '/characters/CHARACTER', '401 200 200 200 200 200'],
  ['GET', '/characters/%00', '401 404 404 404 404 404'],
  ['GET', '/tournaments/CUP', '401 200 200 200 200 200'],
  ['GET', '/compendium', '401 200 200 200 200 200'],
  ['GET', '/links', '401 200 200 200 200 200'],
  ['GET', '/file', '401 403 403 403 403 200'],
  ['GET', '/alerts', '401 403 403 200 200 200'],
  ['POST', '/members', '401 403 400 403 403 403'],
  ['POST', '/commands', '401 403 403 400 400 400'],
  ['PUT', '/push', '401 403 403 400 400 400'],
  ['DELETE', '/push', '401 403 403 400 400 400'],
  ['PUT', '/discord', '401 403 403 403 403 400'],
  ['DELETE', '/discord', '401 403 403 403 403 204'],
  ['PUT', '/discord/user', '401 403 403 204 204 204'],
  ['DELETE', '/discord/user', '401 403 403 204 204 204'],
  ['DELETE', '', '401 403 403 403 403 204'],
])('%s %s answers each role: %s', async (method, route, statuses) => {
  const { server, people, ana, cup } = await everyRole();
  const answers = [];
  for (const { path, key } of people) {
    const address = path + route.replace('CHARACTER', ana.character).replace('CUP', cup);
    answers.push(await server.request(method, address, { key, body: method === 'GET' ? undefined : { key, ...user } }));
  }
  expect(answers.map(({ status }) => status).join(' ')).toBe(statuses);
  for (const { status, body } of answers) if (status >= 400) expect(body.message).not.toBe(body.code);
});

test('each command is refused below its rank, and as malformed from it', async () => {
  const { people } = await everyRole();
  const least = { member: 3, referee: 4, founder: 5 };
  for (const [rank, commands] of Object.entries(commandsByRank) as [keyof typeof least, object][]) {
    const expected = roles.map((_, role) => {
      if (role < 3) return role === 0 ? 'bad-community-key' : 'members-only';
      return role >= least[rank] ? 'malformed' : rank === 'referee' ? 'referees-only' : 'founder-only';
    });
    for (const type of Object.keys(commands)) {
      expect([type, ...(await Promise.all(people.map((person) => person.code({ type }))))]).toEqual([
        type,
        ...expected,
      ]);
    }
  }
  for (const type of ['join', 'constructor']) expect(await people[5].code({ type })).toBe('unknown-command');
});

test('a member’s own commands do not reach what is someone else’s', async () => {
  const { founder, ana, bia, caio } = await foundHere(3);
  const made = await ana.do({ type: 'challenge', character: ana.character, opponent: bia.character });
  await founder.do({ type: 'setRank', member: caio.id, rank: 'referee' });
  const draft = await bia.do({ type: 'saveCharacter', name: 'Draft', sheet: {} });
  for (const [person, command, code] of [
    [ana, { type: 'replaceLink', holder: bia.id }, 'founder-only'],
    [caio, { type: 'replaceLink', holder: 'invitation' }, 'founder-only'],
    [caio, { type: 'removeMember', member: bia.id }, 'founder-only'],
    [caio, { type: 'configure', revision: 0, name: 'Mine' }, 'founder-only'],
    [
      ana,
      { type: 'saveCharacter', character: bia.character, revision: 2, name: 'Mira', sheet: {} },
      'not-your-character',
    ],
    [ana, { type: 'saveCharacter', name: 'MIRA', sheet: {} }, 'name-taken'],
    [ana, { type: 'saveCharacter', name: 'Odd', sheet: { implants: ['wings'] } }, 'malformed'],
    [ana, { type: 'retireCharacter', character: bia.character }, 'not-your-character'],
    [ana, { type: 'challenge', character: bia.character, opponent: caio.character }, 'not-your-character'],
    [ana, { type: 'challenge', character: ana.character, opponent: ana.character }, 'own-opponent'],
    [ana, { type: 'challenge', character: ana.character, opponent: draft }, 'not-approved'],
    [ana, { type: 'acceptChallenge', challenge: made }, 'not-your-character'],
    [caio, { type: 'dropChallenge', challenge: made }, 'gone'],
    [caio, { type: 'configure', revision: 0, defaults: { timer: 60, options: { pace: 'wild' } } }, 'malformed'],
  ] as const) {
    expect([command, await person.code(command)]).toEqual([command, code]);
  }
});

test('founding answers three keys, checks its input, and obeys the server’s key', async () => {
  const { server, founder, invited, visitor } = await foundHere(0);
  const pages = await Promise.all([founder, invited, visitor].map((person) => person.front()));
  expect(pages.map(({ role, name }) => `${role} ${name}`)).toEqual([
    'founder Submundo',
    'invitation Submundo',
    'visitor Submundo',
  ]);
  const post = async (body: object) => (await server.request('POST', '/api/communities', { body })).body.code;
  expect([await post({ name: 'A', ruleset: 'chess' }), await post({ ruleset: 'space-d20' })]).toEqual([
    'unknown-ruleset',
    'malformed',
  ]);
  server.config.createKey = 'only-for-friends';
  expect(await post({ name: 'A', ruleset: 'space-d20' })).toBe('create-key');
});

test('a replaced invitation or public link stops working, and its replacement comes again with a resend', async () => {
  const { founder, invited, visitor } = await foundHere(0);
  const resent = { id: commandId(), type: 'replaceLink', holder: 'invitation' };
  const keys = [(await founder.send(resent)).body.key, (await founder.send(resent)).body.key];
  await founder.do({ type: 'replaceLink', holder: 'visitor' });
  expect(await founder.read('/links')).toMatchObject({ invitation: keys[0] });
  expect(keys[1]).toBe(keys[0]);
  for (const old of [invited, visitor]) await expect(old.front()).rejects.toThrow('bad-community-key');
});
