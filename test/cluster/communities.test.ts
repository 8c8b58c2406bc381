import { expect, test } from 'vitest';
import { beat, challenge, confirm, found, openPage, Person, surrender } from '../community/support.ts';
import { hour } from '../outbox/support.ts';
import { ManualClock, rodada, spawnServer, startTestServer } from '../support/server.ts';
import { openStore, spawnOn, twoServers, usePostgres } from './support.ts';

const postgres = usePostgres();

/** Ana and Caio use one server, and Bia, Duda and the visitor the other. */
async function spread() {
  const servers = await twoServers(postgres());
  const community = await found(servers.one, 4);
  for (const person of [community.bia, community.duda, community.visitor]) person.site = servers.two;
  return { ...servers, ...community };
}

test('a tournament is played over two servers, and each result counts once', async () => {
  const { two, id, founder, visitor, members, ana, bia, caio, duda } = await spread();
  const page = openPage(two.url, id, visitor.key);
  await page.changed();
  const characters = members.map(({ character }) => character);
  const [cup] = await Promise.all([founder.do({ type: 'startTournament', name: 'Cup', characters }), page.changed()]);
  const tables = async () => (await visitor.bouts(cup)).map(({ table }) => table?.id ?? '');
  const play = async (winner: Person, loser: Person, table: string) => {
    // Both sit at the winner's server, so that each has heard the other before it moves.
    await beat(winner, new Person(winner.site, id, loser.key), table);
  };
  const [first, second] = await tables();
  await Promise.all([play(ana, duda, first), play(bia, caio, second)]);
  await play(bia, ana, (await tables())[2]);
  expect((await visitor.ranking()).sort()).toEqual(['Iris 0-1', 'Kael 1-1', 'Lobo 0-1', 'Mira 2-0']);
  await founder.do({ type: 'annul', table: first });
  expect([(await visitor.front()).tournament?.champion?.name, await visitor.ranking()]).toEqual([
    'Mira',
    ['Mira 2-0', 'Kael 0-1', 'Lobo 0-1'],
  ]);
});

test('the same change on two servers goes in once, and different ones all go in', async () => {
  const { one, two, founder, invited, ana, bia } = await spread();
  const join = (name: string, index: number) =>
    [one, two][index % 2].request('POST', `${founder.path}/members`, { body: { key: invited.key, name } });
  const joins = await Promise.all(
    [...Array.from({ length: 20 }, (_, count) => `Guest ${count}`), 'Twin', 'Twin'].map(join),
  );
  expect([joins.filter(({ status }) => status === 201).length, (await founder.front()).members]).toEqual([21, 26]);

  const made = await ana.do({ type: 'challenge', character: ana.character, opponent: bia.character });
  const taps = [bia, new Person(one, bia.community, bia.key)].map((person) =>
    person.code({ type: 'acceptChallenge', challenge: made }),
  );
  expect([(await Promise.all(taps)).sort(), (await founder.front()).duels.items.length]).toEqual([['gone', 'ok'], 1]);
});

test('a removed member is sent away from a table on another server, and a result outlives its server', async () => {
  const { one, two, founder, visitor, ana, bia, caio, duda } = await spread();
  const seat = await duda.sit(await challenge(caio, duda));
  await founder.do({ type: 'removeMember', member: duda.id });
  expect((await seat.until(({ dismissed }) => dismissed)).code).toBe('key-replaced');

  const table = await challenge(ana, bia);
  const [winner, loser] = await Promise.all([ana, bia].map(({ key }) => one.connect({ id: table }, key)));
  await surrender(loser, winner);
  await confirm(loser);
  await winner.send({ type: 'confirmResult', result: winner.view.duel?.result?.number });
  await one.kill();
  await expect.poll(() => visitor.ranking()).toEqual(['Kael 1-0', 'Mira 0-1']);
  expect((await two.request('DELETE', founder.path, { key: founder.key })).status).toBe(204);
  await expect.poll(async () => (await two.get(`/api/tables/${table}`, ana.key)).status).toBe(401);
});

test('migrate carries a community with its tables, and its file opens on PostgreSQL', async () => {
  const old = await spawnServer();
  const { founder, visitor, ana, bia } = await found(old);
  await beat(ana, bia);
  const table = await challenge(ana, bia);
  await old.kill();
  const url = await postgres().createDatabase();
  const migrate = () => rodada('migrate', '--data', old.data, '--database-url', url).stdout;
  expect([migrate(), migrate()]).toEqual([
    expect.stringContaining('Communities copied: 1'),
    expect.not.stringContaining('Communities'),
  ]);
  const site = (founder.site = visitor.site = ana.site = bia.site = await spawnOn(url));
  await beat(ana, bia, table);
  expect([await visitor.ranking(), (await founder.sit(table)).you.role]).toEqual([['Kael 2-0', 'Mira 0-2'], 'gm']);
  const { body } = await site.request('POST', '/api/communities/import', { body: await founder.read('/file') });
  expect(await new Person(site, body.id, body.keys.visitor).ranking()).toEqual(['Kael 2-0', 'Mira 0-2']);
});

test('the idle limit spares the tables of a community that is in use', async () => {
  const clock = new ManualClock();
  const store = await openStore(await postgres().createDatabase());
  const server = await startTestServer({ store, clock });
  const { visitor, ana, bia } = await found(server);
  const [fought, lone] = [await beat(ana, bia), (await server.createTable()).id];
  const since = clock.now() + 2 * hour;
  await server.running.services.communities.store.touch(visitor.community, since);
  expect([await store.removeUnused(since, 10), await store.removeUnused(since + 1, 10)]).toEqual([[lone], [fought]]);
});
