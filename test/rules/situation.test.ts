import { expect, test } from 'vitest';
import { lineFor } from '#shared/text/lines.ts';
import { loadCatalogue } from '#shared/text/catalogue.ts';
import { createTranslator, plain } from '#shared/text/translator.ts';
import { brawler, eventOf, gunner, sonsOfFreedom, spaceD20, withSheet } from '../support/scene.ts';
import { spectator } from '../support/table.ts';

const t = createTranslator('en', await loadCatalogue('en'));
const situation = { value: 2, reason: '<b>high</b> {x}' };
const punch = { type: 'attack', target: 'B', with: 'fist' };

test('it counts in the odds and in the roll, and not in the next attack', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() }).start();
  expect(scene.preview(punch)?.chance).toBeCloseTo(15 / 36);
  expect(scene.preview({ ...punch, situation })?.chance).toBeCloseTo(26 / 36);
  const { roll } = eventOf(scene.move('A', 'attack', { ...punch, situation }, 3), 'attacked') ?? {};
  expect([roll?.total, roll?.modifiers?.at(-1)]).toEqual([9, { kind: 'situation', name: situation.reason, value: 2 }]);
  scene.move('B', 'defend', { with: 'dodge' }, 6);
  scene.idle('B');
  expect(eventOf(scene.move('A', 'attack', punch, 3), 'attacked')?.roll.total).toBe(7);
});

test('of a veiled attacker’s numbers, players see it alone, as it was typed', () => {
  const scene = sonsOfFreedom({ A: { ...brawler(), veiled: true }, B: brawler() }).start();
  scene.move('A', 'attack', { ...punch, situation }, 3);
  const lines = [...scene.log(spectator), ...scene.log()].flatMap((event) =>
    event.type === 'attacked' ? lineFor(t, event) : [],
  );
  expect(lines.map(({ details }) => plain(details[1]))).toEqual([
    'Attack 9 = d6 (3) + ? +2 <b>high</b> {x}',
    'Attack 9 = d6 (3) +4 FOR +2 <b>high</b> {x}',
  ]);
});

test.each([
  [{ value: 0, reason: 'x' }, 'malformed'],
  [{ value: 1.5, reason: 'x' }, 'malformed'],
  [{ value: 21, reason: 'x' }, 'too-big'],
  [{ value: 1, reason: ' ' }, 'malformed'],
  [{ value: 1, reason: 'x'.repeat(200) }, 'too-long'],
])('%j is refused', (bad, code) => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() }).start();
  expect(scene.refusal('A', 'attack', { ...punch, situation: bad })).toBe(code);
});

test('in Space d20 it goes to the roll to hit of a weapon or an ability, and to nothing else', () => {
  const abilities = [
    { name: 'Bolt', attack: true, damage: '1d4' },
    { name: 'Ray', attack: true, roll: '2d10', damage: '1d4' },
    { name: 'Mend', healing: '1d4' },
  ];
  const scene = spaceD20({ A: withSheet(gunner(), { abilities }), B: gunner() }).start();
  const smoke = { target: 'B', situation: { value: -3, reason: 'smoke' } };
  const seq = scene.journal.length;
  for (const [type, fields, faces] of [
    ['attack', { weapon: 0 }, [10]],
    ['use', { ability: 0 }, [10]],
    ['use', { ability: 1 }, [4, 6]],
  ] as const) {
    if (faces.length === 1) expect(scene.preview({ type, ...fields, ...smoke })?.chance).toBeCloseTo(136 / 400);
    const attacked = eventOf(scene.move('A', type, { ...fields, ...smoke }, ...faces), 'attacked');
    expect(attacked?.roll).toMatchObject({ total: 7, situation: { name: 'smoke', value: -3 } });
    expect(eventOf(scene.move('B', 'defend', {}, 1, 4), 'defended')?.outcome?.damage).toBe(4);
    scene.rewind(seq);
  }
  expect(scene.refusal('A', 'use', { ability: 2, ...smoke })).toBe('not-an-attack');
});
