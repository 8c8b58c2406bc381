import { expect, test } from 'vitest';
import { brawler, eventOf, sonsOfFreedom } from '../support/scene.ts';
import { spectator } from '../support/table.ts';

const table = (B = brawler()) =>
  sonsOfFreedom({ A: brawler({ weapons: ['knife'] }), B, C: brawler({ side: 'A' }) }, { pace: 'forum' }).start();
const knife = { target: 'B', with: 'knife', thrown: true, narration: 'The knife flies.', aim: 'shoulder' };

/** 9 against a dodge of 5: a critical, 5 damage and a wound, if the GM agrees. */
function awaitingVerdict(scene = table()) {
  scene.move('A', 'attack', knife, 4);
  scene.move('B', 'defend', { with: 'dodge', narration: 'B ducks.' }, 1);
  return scene;
}

test('an attack needs its narration and body part, and a defence its narration, before any die', () => {
  const scene = table();
  expect(scene.refusal('A', 'attack', { ...knife, narration: '  ' })).toBe('narration-required');
  expect(scene.refusal('A', 'attack', { ...knife, aim: '' })).toBe('aim-required');
  scene.move('A', 'attack', knife, 4);
  expect(scene.refusal('B', 'defend', { with: 'dodge' })).toBe('narration-required');
});

test('nothing applies before the verdict, which only a GM sees and gives', () => {
  const scene = awaitingVerdict();
  expect([scene.damage('B'), scene.conditions('B')]).toEqual([0, []]);
  expect(scene.prompt).toMatchObject({ outcome: { damage: 5, critical: 'attacker' } });
  expect(JSON.stringify([scene.view(spectator), scene.log(spectator)])).not.toContain('outcome');
  expect(scene.refusal('B', 'verdict', { ruling: 'void' })).toBe('gm-only');
});

test('confirm: the effect goes to the two players alone, and the attacker narrates the end', () => {
  const scene = awaitingVerdict();
  scene.gm('verdict', { ruling: 'confirm', narration: 'It bites deep.' });
  expect([scene.damage('B'), scene.conditions('B')]).toEqual([5, ['wounded', 'barred']]);
  const readers = [scene.player('A'), scene.player('B'), scene.player('C'), spectator];
  expect(readers.map((each) => JSON.stringify(scene.log(each)).includes('bites'))).toEqual([true, true, false, false]);

  expect(scene.turn).toBe('A');
  expect(scene.refusal('A', 'narrate')).toBe('narration-required');
  scene.move('A', 'narrate', { narration: 'B staggers.' });
  expect(eventOf(scene.log(spectator), 'narrated')).toMatchObject({ part: 'closing', text: 'B staggers.' });
  expect(scene.turn).toBe('B');
});

test('adjust: the GM’s result replaces the computed one', () => {
  const scene = awaitingVerdict();
  expect(scene.refusal(null, 'verdict', { ruling: 'adjust' })).toBe('malformed');
  scene.gm('verdict', { ruling: 'adjust', outcome: { hit: true, damage: 2, effects: ['shocked'] } });
  expect([scene.damage('B'), scene.conditions('B')]).toEqual([2, ['shocked']]);
});

test('void: the turn, the item and the bonus are spent, and there is no critical', () => {
  const scene = table();
  scene.gm('addModifier', { fighter: 'A', reason: 'Aim', value: 1, on: 'attack' });
  awaitingVerdict(scene).gm('verdict', { ruling: 'void' });
  scene.move('A', 'narrate', { narration: 'It clatters away.' });
  expect(scene.fighter('A')).toMatchObject({ used: { knife: 1 }, conditions: [] });
  expect([scene.damage('B'), scene.conditions('B'), scene.turn]).toEqual([0, [], 'B']);
});

test.each([
  ['attack', 'A'],
  ['defence', 'B'],
])('send back the %s: its author writes again, and the dice stand', (part, author) => {
  const scene = awaitingVerdict();
  scene.gm('sendBack', { part, narration: 'More detail.' });
  expect(scene.move(author, 'narrate', { narration: 'Again.' })).toMatchObject([{ type: 'narrated', part }]);
  scene.gm('verdict', { ruling: 'confirm' });
  expect(scene.damage('B')).toBe(5);
});

test('the winning blow is still narrated, and one undo takes back the whole exchange', () => {
  const scene = awaitingVerdict(table(brawler({ damage: 5 })));
  scene.gm('verdict', { ruling: 'confirm' });
  expect(scene.fight.winner).toBe('A');
  scene.move('A', 'narrate', { narration: 'B falls.' });
  scene.gm('undo');
  expect([scene.damage('B'), scene.fighter('A').used, scene.prompt?.kind]).toEqual([5, {}, 'turn']);
});
