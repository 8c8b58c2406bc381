import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { hour, second } from '../outbox/support.ts';
import { rodada, type Site, spawnServer, startTestServer, tempFolder } from '../support/server.ts';
import { beat, challenge, confirm, found, foundHere, Person, surrender } from './support.ts';

test('a result counts once, though the server is killed the moment that it is final', async () => {
  const server = await spawnServer();
  const { founder, visitor, ana, bia } = await found(server);
  for (let duels = 1; duels <= 3; duels += 1) {
    const table = await challenge(ana, bia);
    const [loser, winner, referee] = await Promise.all([bia, ana, founder].map((person) => person.sit(table)));
    await surrender(loser, winner);
    await referee.send({ type: 'confirmResult', result: winner.view.duel?.result?.number });
    await server.restart();
    await expect.poll(() => visitor.ranking()).toEqual([`Kael ${duels}-0`, `Mira 0-${duels}`]);
  }
});

test('a report or an errand that was carried out but not ticked off does no harm the second time', async () => {
  const { server, clock, visitor, ana, bia, sent } = await foundHere();
  const { sql } = server.running.services.store;
  const write = sql.write;
  const seen = new Set<unknown>();
  vi.spyOn(sql, 'write').mockImplementation((...statements) => {
    const [text = '', [id] = []] = statements[0] ?? [];
    if (!text.startsWith('DELETE FROM rodada.outbox WHERE id') || seen.has(id)) return write(...statements);
    seen.add(id);
    return write(['UPDATE rodada.outbox SET due_at = 0, claimed = 0 WHERE id = $1', [id]]);
  });
  const table = await beat(ana, bia);
  clock.advance(second);
  await sent();
  const seat = await ana.sit(table);
  expect([seen.size > 2, await visitor.ranking(), Object.keys(seat.view.seats).length]).toEqual([
    true,
    ['Kael 1-0', 'Mira 0-1'],
    3,
  ]);
});

test('a report outlives a week of failures', async () => {
  const { server, clock, visitor, ana, bia, sent } = await foundHere();
  const table = await challenge(ana, bia);
  const seats = await Promise.all([bia.sit(table), ana.sit(table)]);
  await surrender(seats[0], seats[1]);
  const failing = vi.spyOn(server.running.services.communities.store, 'commit').mockRejectedValue(new Error('Down'));
  for (const seat of seats) await confirm(seat);
  for (let days = 0; days < 7; days += 1) await sent().then(() => clock.advance(24 * hour));
  await sent();
  failing.mockRestore();
  clock.advance(hour);
  await sent();
  expect(await visitor.ranking()).toEqual(['Kael 1-0', 'Mira 0-1']);
});

/** A result, a private duel under way, an open table, and a tournament of three whose first bout is fought. */
async function livedIn(site: Site) {
  const community = await found(site, 3);
  const { founder, ana, bia, caio } = community;
  await beat(ana, bia);
  const cup = await founder.do({
    type: 'startTournament',
    name: 'Cup',
    characters: [ana, bia, caio].map(({ character }) => character),
  });
  await beat(bia, caio, (await founder.bouts(cup))[1].table?.id);
  const duel = await challenge(caio, ana, { private: true });
  await ana.do({ type: 'openTable', name: 'Bar' });
  return { ...community, cup, duel };
}

test.each(['backup', 'salvage'])('%s and restore carry a community, its links and its tables', async (command) => {
  const server = await spawnServer();
  const { visitor, ana, caio, duel } = await livedIn(server);
  const [file, data] = [join(tempFolder(), 'copy.db'), tempFolder()];
  expect(rodada(command, file, '--data', server.data).stdout).not.toContain('Damaged');
  expect(rodada('restore', file, '--data', data).stderr).toBe('');
  visitor.site = ana.site = caio.site = await spawnServer({ data });
  await beat(ana, caio, duel);
  expect(await visitor.ranking()).toEqual(['Kael 2-0', 'Mira 1-1', 'Lobo 0-2']);
});

const download = async (founder: Person) =>
  founder.read<{ format: number; records: { kind: string; record: Record<string, unknown> }[] }>('/file');
const upload = (site: Site, body: unknown) => site.request('POST', '/api/communities/import', { body });

test('a community’s file opens on another server, where members keep their links and the tournament goes on', async () => {
  const { id, keys, founder, visitor, ana, bia, cup } = await livedIn(await startTestServer());
  const [file, ranking] = [await download(founder), await visitor.read('/lists/ranking')];
  expect(JSON.stringify(file)).not.toMatch(new RegExp([...Object.values(keys), ana.key, '"watch"'].join('|')));
  const other = await startTestServer();
  const { body } = await upload(other, file);
  const heir = new Person(other, body.id, body.keys.founder);
  ana.site = bia.site = founder.site = other;
  expect([body.id, await heir.read('/lists/ranking')]).toEqual([id, ranking]);
  await expect(founder.front()).rejects.toThrow('bad-community-key');
  const { you, results, tables } = await ana.front();
  expect([you?.challenges.length, results.items.map(({ watch }) => watch), tables.items]).toEqual([
    1,
    [undefined, undefined],
    [],
  ]);
  await beat(bia, ana, (await heir.bouts(cup))[2].table?.id);
  expect((await heir.front()).tournament?.champion?.name).toBe('Mira');
});

test('a copy on the same server is a community of its own, and deleting it leaves the original’s tables', async () => {
  const server = await startTestServer();
  const { id, founder, ana, duel } = await livedIn(server);
  const { body } = await upload(server, await download(founder));
  const twin = new Person(server, body.id, body.keys.founder);
  await twin.do({ type: 'removeMember', member: ana.id });
  await server.request('DELETE', twin.path, { key: twin.key });
  const [{ id: past }] = (await founder.front()).results.items;
  expect([body.id === id, (await ana.sit(duel)).you.role, (await founder.sit(past)).you.role]).toEqual([
    false,
    'player',
    'gm',
  ]);
});

test('a file that is not whole is refused, and leaves nothing', async () => {
  const server = await startTestServer();
  const { founder } = await livedIn(server);
  const file = await download(founder);
  const without = (kind: string) => ({ ...file, records: file.records.filter((each) => each.kind !== kind) });
  const edited = (kind: string, change: object) => ({
    ...file,
    records: file.records.map((each) => (each.kind === kind ? { kind, record: { ...each.record, ...change } } : each)),
  });
  const crowd = Array.from({ length: limits.members }, (_, count) => ({
    kind: 'member',
    record: { id: `m${1000 + count}`, name: `M${count}`, rank: 'member', hash: 'h'.repeat(20), recent: [] },
  }));
  for (const [body, code] of [
    [{ kind: 'other' }, 'bad-community-file'],
    [{ ...file, format: 99 }, 'community-file-newer'],
    [without('root'), 'bad-community-file'],
    [without('sheets'), 'bad-community-file'],
    [{ ...file, records: [...file.records, file.records[0]] }, 'bad-community-file'],
    [edited('member', { rank: 'founder' }), 'bad-community-file'],
    [edited('tournament', { bouts: [] }), 'bad-community-file'],
    [edited('sheets', { approved: { name: 'X', sheet: { implants: 5 } } }), 'malformed'],
    [{ ...file, records: [...file.records, ...crowd] }, 'too-many-members'],
  ] as const) {
    expect((await upload(server, body)).body.code).toBe(code);
  }
  await server.running.services.courier.settled();
  expect(await server.running.services.store.sql.read('SELECT DISTINCT community FROM rodada.records', [])).toEqual([
    [founder.community],
  ]);
});

test('a full community takes nobody more', async () => {
  const { server, founder } = await foundHere(0);
  const file = await download(founder);
  for (let count = 2; count <= limits.members; count += 1)
    file.records.push({
      kind: 'member',
      record: {
        id: `m${count}`,
        name: `M${count}`,
        rank: 'member',
        hash: `${count}`.padStart(20, 'h'),
        recent: [],
      },
    });
  const { body } = await upload(server, file);
  const late = await server.request('POST', `/api/communities/${body.id}/members`, {
    body: { key: body.keys.member, name: 'Late' },
  });
  expect(late.body).toMatchObject({ code: 'too-many-members', facts: { limit: 2000 } });
});

test('deleting a community erases it and its tables from the disk', async () => {
  const server = await startTestServer();
  const { founder, ana, duel } = await livedIn(server);
  const seat = await ana.sit(duel);
  await server.request('DELETE', founder.path, { key: founder.key });
  expect((await seat.until(({ dismissed }) => dismissed)).code).toBe('table-deleted');
  await server.running.services.courier.settled();
  await server.stop();
  expect(readFileSync(join(server.config.data, 'rodada.db'), 'latin1')).not.toMatch(/Submundo|Kael|Caio/);
});

test('a community’s tables are spared the idle limit for as long as it is in use', async () => {
  const { server, clock, visitor, ana, bia } = await foundHere(2, { deleteIdleAfter: 10 });
  const [fought, lone] = [await beat(ana, bia), (await server.createTable()).id];
  const left = async (days: number) => {
    await server.stop();
    clock.advance(days * 24 * hour);
    await server.start();
    await server.restart();
    return Promise.all(
      [fought, lone].map(async (table) => (await server.running.services.store.diceSecret(table)) !== null),
    );
  };
  expect(await left(8)).toEqual([true, true]);
  await visitor.front();
  expect(await left(8)).toEqual([true, false]);
  expect(await left(8)).toEqual([false, false]);
});

test('a file whose records disagree is put right or refused, and never opens with a tournament that cannot go on', async () => {
  const server = await startTestServer();
  const { founder, ana, bia, cup } = await livedIn(server);
  const file = await download(founder);
  const edited = (kind: string, id: string, change: (record: Record<string, unknown>) => object) => ({
    ...file,
    records: file.records.map((each) =>
      each.kind === kind && each.record.id === id ? { kind, record: { ...each.record, ...change(each.record) } } : each,
    ),
  });
  // The first is also what a member who leaves during the download makes of it.
  for (const body of [
    edited('member', ana.id, () => ({ hash: undefined })),
    edited('sheets', ana.character, () => ({ approved: undefined })),
  ]) {
    const { id, keys } = (await upload(server, body)).body;
    expect((await new Person(server, id, keys?.founder).front()).tournament?.champion?.name).toBe('Mira');
  }
  const hash = file.records.find(({ record }) => record.id === bia.id)?.record.hash;
  const tournaments = Array.from({ length: limits.tournamentsUnderWay }, (_, count) => ({
    kind: 'tournament',
    record: { ...file.records[0].record, id: `t${1000 + count}` },
  }));
  for (const [body, code] of [
    [edited('member', ana.id, () => ({ hash })), 'bad-community-file'],
    [
      edited('tournament', cup, () => ({ bouts: [0, 0, undefined].map((winner) => ({ winner, revision: 0 })) })),
      'bad-community-file',
    ],
    [{ ...file, records: [...file.records, ...tournaments] }, 'too-many-tournaments'],
  ] as const) {
    expect((await upload(server, body)).body.code).toBe(code);
  }
});
