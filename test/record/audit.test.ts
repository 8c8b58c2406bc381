import { describe, expect, test } from 'vitest';
import { audit } from '#shared/audit/audit.ts';
import { isProvable, throwsOf } from '#shared/audit/throws.ts';
import { founderSeat } from '#shared/table/state.ts';
import { forSeeds, setups } from '../properties/tables.ts';
import { gm, MemoryTable, spectator } from '../support/table.ts';
import { playedTable, withProofs } from './support.ts';

describe.each(setups)('$ruleset $options', (setup) => {
  test('honest play passes for every viewer, and any one changed face or total fails', () => {
    const tried = new Set<string>();
    forSeeds(3, setup, (chance) => {
      const table = playedTable(setup, chance);
      for (const viewer of [gm, spectator, table.player('Ana')]) {
        const known = { anchors: [table.anchor()], first: table.first };
        expect(audit(table.entries(viewer), known).faults).toEqual([]);

        for (const change of ['face', 'total']) {
          const entries = table.entries(viewer);
          const throws = entries.flatMap(({ seq, events }) =>
            events.filter(isProvable).flatMap((event) => throwsOf(event).map((thrown) => ({ seq, thrown }))),
          );
          const picked = chance.pick(throws.filter(({ thrown }) => change === 'face' || 'modifiers' in thrown));
          if (!picked) continue;
          tried.add(change);
          if (change === 'face') picked.thrown.dice[0][1] += 1;
          else Object.assign(picked.thrown, { total: -99 });
          const flaw = change === 'face' ? 'other-face' : 'wrong-total';
          expect(audit(entries, known).faults).toEqual([{ seq: picked.seq, flaw }]);
        }
      }
    });
    expect(tried).toEqual(new Set(['face', 'total']));
  });
});

/** Entries 2 to 4 are rolls. */
function threeRolls(expression = '2d20+3') {
  const table = withProofs(new MemoryTable({ ruleset: 'space-d20' }));
  for (let rolls = 0; rolls < 3; rolls += 1) table.send(founderSeat, { type: 'roll', expression });
  const entries = table.entries();
  const faults = (more = {}) => audit(entries, { anchors: [table.anchor()], first: table.first, ...more }).faults;
  return { table, entries, faults };
}

test.each(['4d6kh3 força', '3#d20+5>=15', '4dF', '3d6!r<2', '10d6>>4', '(1d6+2)*3', '1000d6!', '2+2'])(
  'the total of %s is worked out again',
  (expression) => {
    const { entries, faults } = threeRolls(expression);
    expect(entries).toHaveLength(4);
    expect(faults()).toEqual([]);
  },
);

test.each([
  [1, { seq: 3, flaw: 'broken-link' }],
  [2, { seq: 4, flaw: 'broken-link' }],
  [3, { seq: 4, flaw: 'missing-roll' }],
])('dropping roll %i is caught', (index, fault) => {
  const { entries, faults } = threeRolls();
  entries.splice(index, 1);
  expect(faults()).toEqual([fault]);
});

test('public dice without their proof fail, and so do proven dice passed off as secret', () => {
  const { entries, faults } = threeRolls();
  Object.assign(entries[1].events[0], { secret: true });
  delete entries[3].proof;
  expect(faults().slice(0, 2)).toEqual([
    { seq: 2, flaw: 'other-face' },
    { seq: 4, flaw: 'no-proof' },
  ]);
});

test('a proof without its roll fails, whoever is looking', () => {
  const { entries, faults } = threeRolls();
  entries[2].events = [];
  expect(faults()).toEqual([{ seq: 3, flaw: 'withheld-roll' }]);
});

test('a roll must use the nonce that its roller sent', () => {
  const nonces = new Map([2, 3].map((seq) => [seq, 'nonce-2']));
  expect(threeRolls().faults({ nonces })).toEqual([{ seq: 3, flaw: 'wrong-nonce' }]);
});

test('secret and revealed rolls are not provable', () => {
  const { table } = threeRolls();
  table.send(founderSeat, { type: 'roll', expression: 'd20', visibility: 'gm' });
  table.send(founderSeat, { type: 'reveal', seq: 5 });
  expect(table.log(gm, 3).map(isProvable)).toEqual([true, false, false]);
});

test('an import must name the end of the chain before it, and cannot happen to a table already seen', () => {
  const { table, entries } = threeRolls();
  const facts = { previous: table.anchor().commitment, commitment: 'A'.repeat(43) };
  entries.push({ seq: 5, events: [{ type: 'tableImported', facts }] });
  const anchors = [{ seq: 5, commitment: facts.commitment }];
  expect(audit(entries, { anchors })).toMatchObject({ faults: [], runs: [{ rolls: 3 }, { rolls: 0, imported: 5 }] });
  expect(audit(entries.toSpliced(3, 1), { anchors }).faults).toEqual([{ seq: 5, flaw: 'missing-roll' }]);
  expect(audit(entries, { anchors, existedAt: 4 }).faults).toEqual([{ seq: 5, flaw: 'unexpected-import' }]);
});

test('a forged import does not bridge a cut', () => {
  const { table, entries, faults } = threeRolls();
  const facts = { previous: entries[1].proof?.link ?? '', commitment: table.anchor().commitment };
  entries.splice(2, 2, { seq: 4, events: [{ type: 'tableImported', facts }] });
  expect(faults()).toEqual([{ seq: 4, flaw: 'unexpected-import' }]);
});
