import { expect, test } from 'vitest';
import { brawler, eventOf, gunner, type Scene, sonsOfFreedom, spaceD20, trio, withSheet } from '../support/scene.ts';
import { gm, spectator } from '../support/table.ts';

const ambush = () => sonsOfFreedom({ A: brawler(), MARKER: { ...brawler(), hidden: true }, B: brawler() });
const everything = (scene: Scene, viewer = spectator) =>
  JSON.stringify([scene.view(viewer), scene.log(viewer), scene.view(viewer).fight.prompts[0] && scene.options(viewer)]);
const agility = { check: { attribute: 'AGI' } };

test('a hidden NPC’s name and id reach no player, whatever the GM does with it', () => {
  const scene = ambush().start();
  const [fighter, id] = ['MARKER', scene.id('MARKER')];
  scene.gm('addCondition', { fighter: 'A', name: 'Watched', countdown: { fighter: id, turns: 3 } });
  scene.gm('setDamage', { fighter, damage: 2 });
  scene.gm('rerollInitiative', {}, 3, 2, 1);
  scene.gm('test', { fighter, ...agility }, 4);
  expect(scene.refusal(null, 'reveal', { seq: scene.journal.length })).toBe('reveal-first');
  expect(scene.refusal('A', 'attack', { target: id, with: 'fist' })).toBe('bad-target');
  expect(everything(scene, scene.player('A'))).not.toMatch(new RegExp(`MARKER|${id}`));
  scene.gm('endFight', { winner: 'MARKER' });
  expect(everything(scene)).not.toMatch(new RegExp(`MARKER|${id}`));
  expect(everything(scene, gm)).toContain('MARKER');
});

test('in a hidden NPC’s turn the others keep the previous marker, and see no gap', () => {
  const scene = ambush().start();
  scene.idle('A');
  const [a, b] = [scene.id('A'), scene.id('B')];
  expect(scene.view(spectator).fight).toMatchObject({ marker: a, order: [a, b], turn: null, prompts: [] });
});

test('a hidden NPC loses an initiative tie unrolled', () => {
  const scene = ambush();
  scene.gm('start', {}, 1, 4, 4);
  expect(scene.order).toEqual(['B', 'MARKER', 'A']);
  expect(scene.drawn.map(({ secret }) => secret)).toEqual([false, true, false]);
});

test('attacking reveals a hidden NPC before its die is drawn', () => {
  const scene = ambush().start();
  scene.idle('A');
  const seq = scene.journal.length;
  scene.move('MARKER', 'attack', { target: 'A', with: 'fist' }, 3);
  expect(scene.log(spectator, seq).map(({ type }) => type)).toEqual(['fighterRevealed', 'attacked']);
  expect(scene.drawn).toMatchObject([{ secret: false }]);
});

test('a blind roll’s number reaches only the GMs, until they reveal it', () => {
  const scene = ambush();
  scene.move('A', 'roll', { expression: 'd10000', visibility: 'blind' }, 7391);
  expect(scene.drawn).toMatchObject([{ secret: true }]);
  const readers = [scene.player('A'), scene.player('B'), spectator, gm];
  expect(readers.map((each) => everything(scene, each).includes('7391'))).toEqual([false, false, false, true]);
  scene.gm('reveal', { seq: scene.journal.length });
  expect(everything(scene)).toContain('7391');
});

test('a blind test tells its player neither the total nor the outcome', () => {
  const scene = ambush();
  scene.gm('askTest', { fighters: [scene.id('A')], ...agility, difficulty: 9, visibility: 'blind' });
  const seq = scene.journal.length;
  scene.move('A', 'answerTest', { prompt: scene.state.asks[0].number }, 6);
  expect(scene.log(scene.player('A'), seq)).toEqual([{ type: 'rolledBlind', person: 'A', private: true }]);
});

test('a whisper reaches its two people and the GMs', () => {
  const scene = trio();
  scene.move('A', 'say', { text: 'psst', to: [scene.seat('B')] });
  const readers = [scene.player('A'), scene.player('B'), gm, scene.player('C'), spectator];
  expect(readers.map((each) => everything(scene, each).includes('psst'))).toEqual([true, true, true, false, false]);
});

test('a veiled NPC shows faces, totals and a word for its state, but no numbers of its own', () => {
  const scene = spaceD20({ A: gunner(), B: { ...gunner({ DES: 2 }), veiled: true } }).start();
  scene.move('A', 'attack', { target: 'B' }, 15);
  scene.move('B', 'defend', {}, 3, 6);
  const { roll, outcome } = eventOf(scene.log(spectator), 'defended') ?? {};
  expect(roll).toEqual({ kind: 'reflex', dice: [[20, 3]], total: 5 });
  expect(outcome).not.toHaveProperty('damage');
  const { health, sheet, damage } = scene.view(spectator).fight.fighters[scene.id('B')];
  expect([health, sheet, damage]).toEqual(['badly-hurt', undefined, undefined]);
});

test('a veiled NPC’s custom weapon keeps its bonus to itself', () => {
  const weapons = [{ kind: 'custom', effects: { attack: 37, dodge: 1 } }];
  const scene = sonsOfFreedom({ A: { ...withSheet(brawler(), { weapons }), veiled: true }, B: brawler() }).start();
  scene.move('A', 'attack', { target: 'B', with: 'custom' }, 1);
  expect(everything(scene)).not.toContain('37');
  expect(scene.preview({ type: 'defend', with: 'dodge' }, spectator)?.modifiers).toHaveLength(2);
});

test('undoing a reveal takes the NPC back from the player it was handed to', () => {
  const scene = ambush().start();
  scene.gm('setSecrecy', { fighter: 'MARKER', hidden: false });
  scene.gm('assignFighter', { fighter: 'MARKER', seat: scene.player('A').seat });
  scene.gm('undo', { action: scene.state.fight.action?.seq });
  expect(scene.state.owners[scene.id('MARKER')]).toBeUndefined();
});

test('a veiled NPC’s turn shows its actions, but not its speed', () => {
  const scene = spaceD20({ A: { ...gunner({ speed: 777 }), veiled: true }, B: gunner() }).start();
  const before = everything(scene);
  scene.move('A', 'move', { metres: 6 });
  expect(before + everything(scene)).not.toMatch(/777|771/);
  expect(scene.view(spectator).fight.turn?.left).toEqual({ standard: 2 });
  expect(scene.fight.turn?.left).toEqual({ standard: 2, metres: 771 });
});

test('notes written over an older version do not replace another GM’s', () => {
  const scene = sonsOfFreedom({});
  scene.gm('setNotes', { notes: 'theirs', was: '' });
  expect(scene.refusal(null, 'setNotes', { notes: 'mine', was: '' })).toBe('notes-changed');
  scene.gm('setNotes', { notes: 'mine', was: 'theirs' });
  expect(scene.state.notes).toBe('mine');
});
