import { expect, test } from 'vitest';
import { entryFor } from '#shared/table/journal.ts';
import { highlightOf } from '#client/features/stage/highlight.ts';
import { brawler, type Scene, sonsOfFreedom, trio } from '../support/scene.ts';
import { spectator } from '../support/table.ts';

function onStage(scene: Scene, undoneFrom = Infinity) {
  const entries = scene.journal.map((entry) => entryFor(spectator, entry));
  return highlightOf(
    scene.rules,
    entries,
    ({ seq }) => seq >= undoneFrom,
    scene.view(spectator).fight.prompts[0]?.exchange,
  );
}

test('the stage shows initiative, then the latest exchange, and is bare for the next fight', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() });
  scene.gm('start', {}, 5, 2);
  expect(onStage(scene)).toMatchObject({ kind: 'initiative', rolls: [{ roll: { total: 9 } }, { roll: { total: 6 } }] });
  scene.move('A', 'attack', { target: 'B', with: 'fist' }, 4);
  scene.move('B', 'defend', { with: 'absorb' }, 2);
  expect(onStage(scene)).toMatchObject({ attack: { roll: { total: 8 } }, outcome: { hit: true, damage: 2 } });
  expect(onStage(scene, scene.journal.length - 1)?.kind).toBe('initiative');
  scene.gm('endFight');
  scene.gm('nextFight', { keepDamage: false });
  expect(onStage(scene)).toBeUndefined();
});

test('a pending attack holds the stage against a free roll, and follows its new target', () => {
  const scene = trio();
  scene.move('A', 'attack', { target: 'B', with: 'fist' }, 4);
  scene.move('C', 'roll', { expression: 'd6' }, 1);
  scene.gm('retarget', { prompt: scene.view(spectator).fight.prompts[0].number, target: 'C' });
  expect(onStage(scene)).toMatchObject({ kind: 'exchange', attack: { target: { name: 'C' } } });
  scene.move('C', 'defend', { with: 'dodge' }, 5);
  expect(onStage(scene)).toMatchObject({ kind: 'exchange', outcome: { hit: false } });
  scene.move('C', 'roll', { expression: 'd6' }, 1);
  expect(onStage(scene)?.kind).toBe('single');
});

test('a deed that rolls nothing is on the stage only if its rule set says so', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() }).start();
  scene.move('A', 'improvise', { narration: 'Kicks the table over.' });
  expect(onStage(scene)).toMatchObject({ kind: 'single', event: { deed: 'improvised' } });
  scene.gm('verdict', { ruling: 'confirm' });
  scene.idle('B');
  expect(onStage(scene)).toMatchObject({ kind: 'single', event: { deed: 'pulledOff' } });
});
