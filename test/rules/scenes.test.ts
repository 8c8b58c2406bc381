import { describe, expect, test } from 'vitest';
import { type Scene, spaceD20 } from '../support/scene.ts';
import { spectator } from '../support/table.ts';
import { crew } from '../support/crew.ts';

describe('scenes', () => {
  const hangar = {
    title: 'SECRET hangar',
    map: { rows: ['....', '....'] },
    fighters: [{ name: 'SECRET guard', copies: 2, sheet: { hp: 5 } }],
  };
  const prepare = (scene: Scene, fields: object) => (scene.gm('prepareScene', fields), scene.journal.length);

  test('a GM sets one, amends it without losing its story, and can undo either', () => {
    const scene = spaceD20(crew());
    expect(scene.refusal('A', 'setScene', { title: 'Mine' })).toBe('gm-only');
    expect(scene.refusal(null, 'setScene', { title: 'None', amend: true })).toBe('scene-gone');
    scene.gm('setScene', { title: 'Lock', text: 'Dark' });
    const began = scene.journal.length;
    scene.gm('setScene', { title: 'Airlock', amend: true });
    expect(scene.view(spectator).scene).toEqual({ title: 'Airlock', began });
    scene.gm('undo');
    expect(scene.view(spectator).scene).toEqual({ title: 'Lock', text: 'Dark', began });
  });

  test('a prepared one is unseen until it is shown, with its map and NPCs, as one action', () => {
    const scene = spaceD20(crew());
    const id = prepare(scene, hangar);
    expect(JSON.stringify([scene.view(spectator), scene.log(spectator)])).not.toMatch(/SECRET|prepared/);
    const before = scene.view(spectator);
    scene.gm('showScene', { scene: id });
    expect([scene.view(spectator).scene?.title, scene.fight.map?.rows.length, scene.order.slice(3)]).toEqual([
      'SECRET hangar',
      2,
      ['SECRET guard 1', 'SECRET guard 2'],
    ]);
    expect(scene.refusal(null, 'showScene', { scene: id })).toBe('stale');
    scene.gm('undo');
    expect(scene.view(spectator)).toEqual(before);
  });

  test('a table’s first NPCs put its players on one side, and later ones leave the sides alone', () => {
    const { A, B } = crew();
    const scene = spaceD20({ A: { ...A, side: 'A' }, B: { ...B, side: 'B' } });
    const sides = () => scene.order.map((name) => scene.fighter(name).side).join('');
    const [empty, guarded] = [prepare(scene, { title: 'Bridge' }), prepare(scene, hangar)];
    scene.gm('showScene', { scene: empty });
    expect(sides()).toBe('AB');
    scene.gm('showScene', { scene: guarded });
    expect(sides()).toBe('AABB');
    scene.gm('undo');
    expect(sides()).toBe('AB');
    scene.gm('addFighters', { fighters: [{ name: 'Judge', side: 'C', sheet: { hp: 5 } }] });
    scene.gm('showScene', { scene: guarded });
    expect(sides()).toBe('ABCBB');
  });

  test('the next one benches the last one’s NPCs and takes its map away, but not in a fight', () => {
    const scene = spaceD20(crew());
    const [first, second] = [prepare(scene, hangar), prepare(scene, { title: 'Bridge' })];
    scene.gm('showScene', { scene: first });
    expect(scene.start().refusal(null, 'showScene', { scene: second })).toBe('between-fights-only');
    scene.gm('endFight');
    scene.gm('showScene', { scene: second });
    expect([scene.fight.phase, scene.fight.map, scene.order, scene.view().bench?.length]).toEqual([
      'setup',
      undefined,
      ['A', 'B', 'N'],
      2,
    ]);
  });

  test('an NPC who surrendered waits on the bench, though no scene brought them', () => {
    const scene = spaceD20(crew());
    const id = prepare(scene, hangar);
    scene.start().gm('setOut', { fighter: scene.fighter('N').id, out: 'surrendered' });
    if (scene.fight.phase !== 'over') scene.gm('endFight');
    scene.gm('showScene', { scene: id });
    expect([scene.order.includes('N'), scene.view().bench?.map(({ name }) => name)]).toEqual([false, ['N']]);
  });

  test('going back to one finds its NPCs as they were left, and brings new ones only when they are gone', () => {
    const scene = spaceD20(crew());
    const [first, second] = [prepare(scene, hangar), prepare(scene, { title: 'Bridge' })];
    scene.gm('showScene', { scene: first });
    const guards = scene.fight.order.slice(3);
    scene.gm('changeHealth', { fighters: [guards[0]], by: -2 });
    scene.gm('endScene');
    scene.gm('showScene', { scene: second });
    expect(scene.order).toEqual(['A', 'B', 'N']);
    scene.gm('prepareScene', { ...hangar, text: 'Quiet now', scene: first });
    scene.gm('showScene', { scene: first });
    const damages = () => scene.fight.order.slice(3).map((id) => scene.fight.fighters[id].damage);
    expect([scene.fight.order.slice(3), damages(), scene.view().bench]).toEqual([guards, [2, 0], undefined]);
    scene.gm('showScene', { scene: second });
    for (const fighter of guards) scene.tryGm({ type: 'removeFighter', fighter });
    scene.gm('showScene', { scene: first });
    expect(damages()).toEqual([0, 0]);
  });

  test('two GMs do not overwrite each other, and a bad one is refused when it is prepared', () => {
    const scene = spaceD20(crew());
    const id = prepare(scene, hangar);
    scene.gm('prepareScene', { title: 'Dock', scene: id, editedAt: id });
    expect(scene.refusal(null, 'prepareScene', { title: 'Bay', scene: id, editedAt: id })).toBe('scene-changed');
    expect(scene.refusal(null, 'prepareScene', { title: 'Bay', map: { rows: ['x'] } })).toBe('bad-map');
    expect(
      scene.refusal(null, 'prepareScene', { title: 'Bay', fighters: [{ name: 'X', sheet: { hp: 'many' } }] }),
    ).toBe('malformed');
    scene.gm('discardScene', { scene: id });
    expect(scene.refusal(null, 'showScene', { scene: id })).toBe('scene-gone');
  });
});
