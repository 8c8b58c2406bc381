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
