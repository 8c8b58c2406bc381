import { expect, test } from 'vitest';
import type { TableEvent } from '#shared/table/events.ts';
import { lineFor } from '#shared/text/lines.ts';
import { loadTranslator } from '#shared/text/catalogue.ts';
import { plain, refusalForPeople } from '#shared/text/translator.ts';
import { brawler, gunner, sonsOfFreedom, spaceD20, trio } from '../support/scene.ts';
import { spectator } from '../support/table.ts';

const t = await loadTranslator('en');
const read = (events: TableEvent[]) =>
  events
    .map((event) => lineFor(t, event))
    .flatMap(({ title, details }) => [title, ...details].map(plain))
    .join('\n');

test.each([
  ['absorb', 'B fends off A'],
  ['dodge', 'A misses B'],
])('a successful %s reads "%s"', (defence, words) => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() }).start();
  scene.move('A', 'attack', { target: 'B', with: 'fist' }, 1);
  expect(read(scene.move('B', 'defend', { with: defence }, 6))).toContain(words);
});

test('damage from a condition reads as damage, not as a bonus', () => {
  const scene = trio();
  scene.gm('addCondition', { fighter: 'B', name: 'Poison', damagePerTurn: 2 });
  scene.idle('A');
  expect(read(scene.move('B', 'pass'))).toContain('Poison: 2 damage');
});

test('a veiled NPC’s move leaves out the metres that it hides', () => {
  const scene = spaceD20({ A: { ...gunner(), veiled: true }, B: gunner() }).start();
  const seq = scene.journal.length;
  expect(read(scene.move('A', 'move', { metres: 6 }))).toContain('14 m');
  expect(read(scene.log(spectator, seq))).not.toMatch(/\?|14/);
});

test('a refusal names a field in words, or not at all', () => {
  const about = (field: string) => refusalForPeople(t, { code: 'too-long', facts: { field, limit: 60 } });
  expect(about('fighters.0.name')).toContain('“name”');
  expect(about('countdown.turns')).not.toMatch(/countdown|turns/);
});
