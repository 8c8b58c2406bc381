import { randomUUID } from 'node:crypto';
import { seededRandom } from '#shared/dice/seeded.ts';
import { startRodada } from '../contenders/rodada.ts';
import { pairedRounds } from '../load.ts';
import { options } from '../options.ts';
import { median, printTable, ratios, record } from '../report.ts';
import { times } from '../table.ts';

/** Members. Each has a character, and there are ten results for each. The founder makes one more. */
const sizes = options.smoke ? [59, 19] : [1_999, 199];
const pagesPerSlice = options.smoke ? 5 : 100;

function fileOf(size: number) {
  const random = seededRandom(size);
  const contender = (number: number) => ({
    character: `c${10_000 + number}`,
    member: `m${number}`,
    name: `Hero ${number}`,
  });
  const people = Array.from({ length: size + 1 }, (_, index) => contender(index + 1));
  const standing = { rating: 1000, wins: 0, losses: 0, draws: 0 };
  const keys = { invitation: '0'.repeat(24), visitor: '0'.repeat(24) };
  const root = { id: 'root', name: 'Forum', ruleset: 'sons-of-freedom', revision: 0, serial: 1, members: 1, keys };
  const results = Array.from({ length: 10 * people.length }, (_, index) => {
    const first = Math.floor(random() * people.length);
    const sides = [people[first], people[(first + 1 + Math.floor(random() * size)) % people.length]];
    const serial = 20_000 + index;
    const result = { winner: Number(random() < 0.5), how: 'fight', rounds: 5, began: 4, serial, at: 0 };
    const seats = Object.fromEntries(sides.map(({ member }) => [member, 'player']));
    return { kind: 'table', record: { id: `duel${serial}`, name: 'A duel', serial, seats, sides, result } };
  });
  const records = people.flatMap(({ character: id, member, name }) => [
    {
      kind: 'member',
      record: {
        id: member,
        name: member,
        rank: member === 'm1' ? 'founder' : 'member',
        hash: member.padEnd(43, '_'),
        recent: [],
      },
    },
    { kind: 'character', record: { id, owner: member, name, calling: '', approved: true, revision: 1, standing } },
    { kind: 'sheets', record: { id, approved: { name, sheet: {} } } },
  ]);
  const all = [{ kind: 'root', record: { ...root, defaults: { options: {}, timer: 86_400 } } }, ...records, ...results];
  return { file: { kind: 'rodada-community', format: 1, id: 'benchmarkings', records: all }, people };
}

/** A server of its own with one community, in which a tournament of sixteen is under way. */
async function open(size: number) {
  const server = await startRodada();
  const { file, people } = fileOf(size);
  async function call(path: string, key?: string, body?: object) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
    const response = await fetch(`${server.url}/api/communities${path}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const began = performance.now();
  const { id, keys } = await call('/import', undefined, file);
  const importing = performance.now() - began;
  const characters = people.slice(0, 16).map(({ character }) => character);
  await call(`/${id}/commands`, keys.founder, { id: randomUUID(), type: 'startTournament', name: 'Cup', characters });
  return { server, importing, front: () => call(`/${id}`, keys.founder) };
}

export async function run() {
  const sides = [await open(sizes[0]), await open(sizes[1])];
  async function read({ server, front }: (typeof sides)[number]) {
    const [before, began] = [await server.usage(), performance.now()];
    await times(pagesPerSlice, front);
    const milliseconds = (performance.now() - began) / pagesPerSlice;
    return { milliseconds, cpu: ((await server.usage()).cpu - before.cpu) / pagesPerSlice };
  }
  for (const side of sides) await times(5, () => read(side));
  const rounds = await pairedRounds(sides, read, 4);
  await Promise.all(sides.map(({ server }) => server.stop()));

  printTable('A community’s front page, for its founder', [
    ['Members', 'Results', 'CPU µs', 'Answer ms', 'Opening its file, ms'],
    ...sizes.map((size, side) => [
      size + 1,
      10 * (size + 1),
      median(rounds[side], 'cpu'),
      median(rounds[side], 'milliseconds'),
      sides[side].importing,
    ]),
  ]);
  record(
    'CPU for a front page, at 2,000 members and 20,000 results ÷ at a tenth',
    ratios(rounds[0], rounds[1], 'cpu'),
    { atMost: 1.5 },
  );
}
