import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { journalFormat } from '#shared/table/formats.ts';
import { startTestServer } from '../support/server.ts';
import { playedOn, verify } from './archives.ts';

test.each(['gm', 'spectator'] as const)("a %s's archive passes, and each tampering names its roll", async (role) => {
  const server = await startTestServer();
  const { table, keys, gm, archive } = await playedOn(server);
  const honest = await archive(keys[role]);
  const last = (await server.connect(table, keys.spectator)).snapshots[0].commitment;
  const passed = await verify(honest);
  expect(passed).toMatchObject({ status: 0, err: '' });
  expect(passed.out).toContain('checked: 67.');
  expect(passed.out).toContain(`First commitment: ${gm.snapshots[0].commitment}\nLast commitment:  ${last}`);

  type File = typeof honest;
  const at = honest.entries.findIndex(({ seq }: File) => seq === 20);
  const shown = ({ entries }: File) => (entries[at].events[0].event ?? entries[at].events[0]).results[0];
  const other = (die: number[]) => (die[1] = (die[1] % 20) + 1);
  const tamperings: [(file: File) => unknown, RegExp][] = [
    [(file) => other(shown(file).dice[0]), /Entry 20 \(Ana.*not the proven ones/],
    [
      (file) => [shown(file), file.entries[at].proof].map(({ dice }) => other(dice[0])),
      /Entry 20 .*does not give the faces/,
    ],
    [(file) => (shown(file).total += 1), /Entry 20 .*total/],
    [(file) => (file.entries[at].proof.link = 'A'.repeat(43)), /Entry 20 .*link was changed/],
    [(file) => file.entries.splice(at, 1), /Entry 21 .*roll before it is missing/],
    [(file) => file.entries.pop(), new RegExp(`Entry ${honest.seq}: .*A roll is missing`)],
    [(file) => (file.format = journalFormat + 1), /newer Rodada/],
    [(file) => (file.entries[at].events = 7), /damaged at entry 20/],
  ];
  for (const [tamper, reason] of tamperings) {
    const file = structuredClone(honest);
    tamper(file);
    expect(await verify(file)).toEqual({ status: 1, out: '', err: expect.stringMatching(reason) });
  }
});

test('the format-1 archive passes, and half of it is refused in plain words', async () => {
  const text = readFileSync('test/fixtures/archive-format-1.json', 'utf8');
  expect((await verify(text)).status).toBe(0);
  expect(await verify(text.slice(0, 5_000))).toMatchObject({ status: 1, err: expect.stringContaining('cut short') });
});

test('a fight has one fingerprint in every archive, after more chat, and after an import', async () => {
  const server = await startTestServer();
  const { keys, gm, ana, archive } = await playedOn(server);
  await gm.do({ type: 'defend', prompt: gm.prompt.number, with: 'absorb' });
  await ana.do({ type: 'say', text: 'Psiu', to: [gm.you.seat] });
  const [from, to] = [gm.view.fight.began, await gm.do({ type: 'endFight', winner: 'a' })];
  const printed = async (file: unknown) => (await verify(file)).out.match(/^.*fight 1.*$/m)?.[0];
  const line = await printed(await archive(keys.spectator));
  expect(line).toMatch(new RegExp(`^  (\\w{4}-){4}\\w{4}  entries ${from}-${to}: fight 1, won by Kael$`));

  await ana.do({ type: 'say', text: 'Boa luta' });
  const body = await archive();
  const copy = (await server.request('POST', '/api/tables/import', { body })).body;
  const imported = (await server.get(`/api/tables/${copy.id}/archive`, copy.keys.spectator)).body;
  for (const file of [body, await archive(keys.ana), imported]) expect(await printed(file)).toBe(line);

  const { out } = await verify(imported, `${from}-${to}`);
  expect(out).toContain(line?.replace(/fight 1.*/, 'as asked'));
  expect(out).toMatch(/Not checked:\n {2}The totals of veiled fighters.*: entry \d+\./);
  expect(out).toContain(`the GM, or something secret, ended: entry ${to}.`);
  expect((await verify(body, `1-${body.seq + 1}`)).err).toContain(`ends at entry ${body.seq}`);
  expect((await verify(body, '9-2')).err).toContain('Usage');

  imported.view.fight.winner = 'b';
  expect(await verify(imported)).toMatchObject({ status: 1, out: '', err: expect.stringMatching(/view: the winner/) });
});
