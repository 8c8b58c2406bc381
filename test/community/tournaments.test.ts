// Brackets of every size, played through the community's own rules on records kept in memory.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalIn } from '#shared/base/refusal.ts';
import { championOf, cornersOf, nextBout, roundsOf } from '#shared/community/bracket.ts';
import { decide, founding } from '#shared/community/decide.ts';
import { Draft, type Reader } from '#shared/community/draft.ts';
import { counts, isOver, listingsOf } from '#shared/community/lists.ts';
import { join } from '#shared/community/members.ts';
import { Standings } from '#shared/community/ranking.ts';
import { type Filed, type Kind, type Records, recordSchemas, type Report } from '#shared/community/records.ts';
import { takeReport } from '#shared/community/results.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';

class Shelf {
  readonly #records = new Map<string, Filed>();
  readonly #listings = new WeakMap<Filed, string[][]>();
  #made = 0;

  constructor() {
    const keys = { invitation: 'i'.repeat(24), visitor: 'v'.repeat(24) };
    for (const filed of founding(
      rulesetOf('sons-of-freedom'),
      'Forum',
      { name: 'Founder', hash: 'f'.repeat(24) },
      keys,
    ))
      this.#put(filed);
  }

  all<K extends Kind>(kind: K) {
    return [...this.#records.values()].filter((filed) => filed.kind === kind).map(({ record }) => record as Records[K]);
  }

  one<K extends Kind>(kind: K, id = '') {
    return this.#records.get(`${kind} ${id}`)?.record as Records[K];
  }

  async change<T>(work: (draft: Draft) => Promise<T>) {
    const reader = {
      get: async (kind: Kind, ids: string[]) => ids.flatMap((id) => this.one(kind, id) ?? []),
      list: async (_: Kind, list: string, { after = '', startsWith = '', limit = 0 }) =>
        [...this.#records.values()]
          .flatMap((filed) =>
            (this.#listings.get(filed) ?? [])
              .filter(([name]) => name === list)
              .map(([, position]) => ({ position, record: filed.record })),
          )
          .filter(({ position }) => position > after && position.startsWith(startsWith))
          .sort((a, b) => (a.position < b.position ? -1 : 1))
          .slice(0, limit),
    } as Reader;
    const token = () => `k${(this.#made += 1)}`.padEnd(16, 'x');
    const draft = new Draft(reader, this.one('root', 'root'), {
      now: 0,
      newKey: { key: token(), hash: token() },
      newTable: () => ({ id: token(), watch: token() }),
    });
    const answer = await work(draft);
    for (const { before, after } of draft.changes) {
      if (after) this.#put(after);
      else this.#records.delete(`${before?.kind} ${before?.record.id}`);
    }
    return answer;
  }

  /** Returns what it made, or the code of its refusal. */
  send(member: string, command: Record<string, unknown>) {
    return this.change(async (draft) =>
      decide(draft, await draft.get('member', member), `${(this.#made += 1)}`, command),
    ).catch((error) => refusalIn(error)?.code ?? Promise.reject(error));
  }

  report(table: string, more: Partial<Report>) {
    const report: Report = {
      seq: (this.#made += 1),
      phase: 'fighting',
      round: 1,
      paused: false,
      health: [],
      calls: [],
      moved: true,
      ...more,
    };
    // Every report is delivered twice.
    return this.change((draft) => takeReport(draft, table, report)).then(() =>
      this.change((draft) => takeReport(draft, table, report)),
    );
  }

  #put(filed: Filed) {
    const stored = {
      kind: filed.kind,
      record: recordSchemas[filed.kind].parse(JSON.parse(JSON.stringify(filed.record))),
    } as Filed;
    this.#records.set(`${filed.kind} ${filed.record.id}`, stored);
    this.#listings.set(stored, listingsOf(stored));
  }
}

async function tournamentOf(size: number) {
  const shelf = new Shelf();
  const characters = [];
  for (let count = 0; count < size; count += 1) {
    await shelf.change((draft) => join(draft, `Player ${count}`));
    const character = await shelf.send(`m${shelf.one('root', 'root').serial}`, {
      type: 'saveCharacter',
      name: `Hero ${count}`,
      sheet: {},
    });
    await shelf.send('m1', { type: 'reviewCharacter', character, revision: 1, approve: true });
    characters.push(character);
  }
  const id = await shelf.send('m1', { type: 'startTournament', name: 'Cup', characters });
  return { shelf, now: () => shelf.one('tournament', id) };
}

type Cup = Awaited<ReturnType<typeof tournamentOf>>;

const end = ({ shelf }: Cup, table: string, winner: 0 | 1 | null) =>
  shelf.report(table, { phase: 'over', final: true, ending: { winner, how: 'fight', rounds: 1, began: 4 } });

function expectSound({ shelf, now }: Cup) {
  const tournament = now();
  const live = [];
  for (const [number, { winner, table }] of tournament.bouts.entries()) {
    const corners = cornersOf(tournament, number);
    const fought = table ? shelf.one('table', table) : undefined;
    if (winner !== undefined) expect(corners.includes(undefined) ? [] : corners).toContain(winner);
    // A bout has a table under way exactly while both of its sides are known and it has no winner.
    expect(fought !== undefined && !isOver(fought)).toBe(winner === undefined && !corners.includes(undefined));
    if (fought)
      expect(fought.sides?.map(({ character }) => character)).toEqual(
        corners.map((seed) => tournament.entrants[Number(seed)].character),
      );
    if (fought?.result) expect(corners[fought.result.winner ?? -1]).toBe(winner);
    if (fought && !isOver(fought)) live.push(table);
  }
  const tables = shelf.all('table');
  expect(
    tables
      .filter((table) => !isOver(table))
      .map(({ id }) => id)
      .sort(),
  ).toEqual(live.sort());
  const standings = new Standings();
  for (const table of tables.filter(counts).sort((a, b) => Number(a.result?.serial) - Number(b.result?.serial)))
    standings.add(table);
  const characters = shelf.all('character');
  expect(characters.map(({ standing }) => standing)).toEqual(characters.map(({ id }) => standings.of(id)));
}

const step = fc.record({
  kind: fc.constantFrom('win', 'win', 'win', 'draw', 'move', 'decide', 'decide', 'annul', 'leave'),
  at: fc.nat(),
  side: fc.constantFrom(0, 1) as fc.Arbitrary<0 | 1>,
});

async function take(cup: Cup, { kind, at, side }: { kind: string; at: number; side: 0 | 1 }) {
  const { shelf, now } = cup;
  const before = now();
  const known = [...before.bouts.keys()].filter((each) =>
    cornersOf(before, each).every((corner) => typeof corner === 'number'),
  );
  const number = known[at % known.length];
  const { table, revision, winner } = before.bouts[number];
  const seed = Number(cornersOf(before, number)[side]);
  const { character, member } = before.entrants[seed];
  if (kind === 'leave') await shelf.send('m1', { type: 'removeMember', member });
  else if (kind === 'decide') {
    const next = before.bouts[nextBout(before, number) ?? -1];
    const hasBegun = next?.winner !== undefined || shelf.one('table', next?.table)?.report?.moved;
    const command = { type: 'decideBout', tournament: before.id, bout: number, revision, winner: character };
    expect(await shelf.send('m1', command)).toBe(hasBegun && winner !== seed ? 'next-bout-begun' : undefined);
    expect(now().bouts[number].winner).toBe(hasBegun ? winner : seed);
    if (!hasBegun && winner !== seed) expect(await shelf.send('m1', command)).toBe('changed-meanwhile');
  } else if (table && kind === 'annul') await shelf.send('m1', { type: 'annul', table });
  else if (table) await (kind === 'move' ? shelf.report(table, {}) : end(cup, table, kind === 'draw' ? null : side));
}

const sizes = Array.from({ length: 63 }, (_, index) => index + 2);

test.each(sizes)(
  'a bracket of %i stays sound through walkovers, corrections and draws, and ends with one champion',
  async (size) => {
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 40 }), async (steps) => {
        const cup = await tournamentOf(size);
        const opening = roundsOf(cup.now())[0].map((bout) => cornersOf(cup.now(), bout));
        expect(
          opening
            .flat()
            .filter((corner) => corner !== 'bye')
            .sort((a, b) => Number(a) - Number(b)),
        ).toEqual([...Array(size).keys()]);
        const byes = opening.flatMap(([first, second]) => (second === 'bye' ? [first] : []));
        expect(byes.every((seed) => Number(seed) < byes.length)).toBe(true);
        for (const each of steps) await take(cup, each).then(() => expectSound(cup));
        for (let left = size; championOf(cup.now()) === undefined; left -= 1) {
          expect(left).toBeGreaterThan(1);
          await end(cup, cup.now().bouts.find(({ winner, table }) => winner === undefined && table)?.table ?? '', 1);
        }
        expectSound(cup);
      }),
      {
        seed: Number(process.env.RODADA_SEED ?? 1) + size,
        numRuns: Number(process.env.RODADA_RUNS ?? 1) * (size < 10 ? 12 : 1),
      },
    );
  },
);

test('a referee neither decides their own bout nor cancels a tournament that they are in', async () => {
  const { shelf, now } = await tournamentOf(3);
  const { id: tournament, entrants } = now();
  const { member, character } = entrants[1];
  await shelf.send('m1', { type: 'setRank', member, rank: 'referee' });
  const decideBout = (bout: number) =>
    shelf.send(member, {
      type: 'decideBout',
      tournament,
      bout,
      revision: now().bouts[bout].revision,
      winner: character,
    });
  expect([
    await decideBout(1),
    await decideBout(2),
    await shelf.send(member, { type: 'cancelTournament', tournament }),
  ]).toEqual(['own-duel', 'bout-not-ready', 'own-duel']);
  await shelf.send('m1', { type: 'cancelTournament', tournament });
  expect(shelf.all('table').map(({ calledOff }) => calledOff)).toEqual([true]);
});
