import { expect, test } from 'vitest';
import type { Outcome } from '#shared/encounter/events.ts';
import type { TableEvent } from '#shared/table/events.ts';
import { blowsIn } from '#client/features/alerts/blows.ts';

const who = { id: 'f1', name: 'Iris', side: 'B' };
const parties = { exchange: 1, who, target: { id: 'f2', name: 'Kael', side: 'A' } };
const defended = (outcome?: Outcome): TableEvent => ({ type: 'defended', ...parties, against: 9, outcome });
const plainHit = { who, hurt: true, damage: 0, critical: false, fell: false };

test('all that befalls a fighter at once is one blow', () => {
  const blows = blowsIn([
    defended({ hit: true, damage: 4, critical: 'attacker' }),
    { type: 'healthChanged', who, worse: true, change: 1 },
    { type: 'wentDown', who },
  ]);
  expect(blows).toEqual([{ ...plainHit, damage: 5, critical: true, fell: true }]);
});

test.each<[string, TableEvent, object]>([
  ['a hit on a veiled fighter has no figure', defended({ hit: true }), {}],
  ['a critical defence does no harm', defended({ hit: false, critical: 'defender' }), { hurt: false, critical: true }],
  [
    'a verdict lands',
    { type: 'judged', ...parties, ruling: 'adjust', outcome: { hit: true, damage: 2 } },
    { damage: 2 },
  ],
  ['a GM adds damage', { type: 'overruled', who, what: { kind: 'damage' }, from: 1, to: 4 }, { damage: 3 }],
  ['a GM takes hit points', { type: 'overruled', who, what: { kind: 'hit-points' }, from: 9, to: 4 }, { damage: 5 }],
])('%s', (_, event, blow) => {
  expect(blowsIn([event])).toEqual([{ ...plainHit, ...blow }]);
});

test('misses, pending and voided attacks, healing and redoing are not blows', () => {
  const blows = blowsIn([
    defended({ hit: false }),
    defended(),
    { type: 'judged', ...parties, ruling: 'void', outcome: { hit: true, damage: 2 } },
    { type: 'healthChanged', who, worse: false, change: -2 },
    { type: 'overruled', who, what: { kind: 'hit-points' }, from: 4, to: 9 },
    { type: 'redone', action: 3 },
  ]);
  expect(blows).toEqual([]);
});
