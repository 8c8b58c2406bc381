import { describe, expect, test } from 'vitest';
import { examine } from '#shared/archive/examine.ts';
import { archiveOf, withProofs } from '../record/support.ts';
import { gunner, spaceD20 } from '../support/scene.ts';
import { gm, spectator } from '../support/table.ts';
import { afterVictory, crew } from '../support/crew.ts';

describe('the bench', () => {
  test('keeps a fighter, with their player and their wounds, out of a fight until they are called', () => {
    const scene = spaceD20(crew());
    scene.gm('changeHealth', { fighters: [scene.id('B')], by: -3 });
    expect(scene.refusal('A', 'bench', { fighter: 'B', benched: true })).toBe('not-your-fighter');
    scene.move('B', 'bench', { fighter: 'B', benched: true });
    const { bench, owners } = scene.start().view(spectator);
    expect([scene.order, bench?.[0].damage, owners[scene.id('B')]]).toEqual([['A', 'N'], 3, scene.seat('B')]);
    expect(scene.refusal('B', 'bench', { fighter: 'B', benched: false })).toBe('gm-only');
    scene.gm('bench', { fighter: 'B', benched: false }, 1);
    expect([scene.order.includes('B'), scene.damage('B'), scene.view().bench]).toEqual([true, 3, undefined]);
  });

  test('one whose player is removed meanwhile comes back as an NPC', () => {
    const scene = spaceD20(crew());
    scene.gm('assignFighter', { fighter: 'N', seat: null, claimable: true });
    scene.move('B', 'claimFighter', { fighter: 'N' });
    scene.gm('bench', { fighter: 'N', benched: true });
    scene.gm('removeSeat', { seat: scene.seat('B') });
    scene.gm('bench', { fighter: 'N', benched: false });
    expect(scene.refusal('A', 'claimFighter', { fighter: 'N' })).toBe('not-claimable');
  });

  test('keeps its secrets', () => {
    const scene = spaceD20({ ...crew(), H: { ...gunner(), hidden: true }, V: { ...gunner(), veiled: true } });
    const seq = scene.journal.length;
    for (const fighter of ['H', 'V']) scene.gm('bench', { fighter, benched: true });
    expect(scene.view(spectator).bench).toMatchObject([{ name: 'V', sheet: undefined }]);
    scene.gm('removeFighter', { fighter: 'H' });
    expect(scene.log(spectator, seq)).toMatchObject([{ who: { name: 'V' } }]);
  });

  test('a secret test that is revealed later names no hidden fighter on it, and unveils none', () => {
    const scene = spaceD20({ ...crew(), H: { ...gunner(), hidden: true }, V: { ...gunner(), veiled: true } });
    const fighters = ['H', 'V'].map((name) => scene.id(name));
    scene.gm('askTest', { fighters, check: { attributes: ['DES'] }, visibility: 'gm' }, 5, 6);
    const seq = scene.journal.length;
    for (const fighter of ['H', 'V']) scene.gm('bench', { fighter, benched: true });
    scene.gm('reveal', { seq });
    const revealed = scene.log(spectator, seq).flatMap((told) => (told.type === 'revealed' ? [told.event] : []));
    expect(revealed).toMatchObject([{ who: { name: 'V' } }]);
    expect(revealed[0]).not.toHaveProperty('roll.modifiers');
  });

  test.each(['bench', 'removeFighter'])('nor is a hidden one named after %s, and the archives verify', (type) => {
    const scene = withProofs(spaceD20({ ...crew(), H: { ...gunner(), hidden: true } }), 'gone');
    const [n, h] = [scene.id('N'), scene.id('H')];
    scene.tryGm({ type: 'askTest', fighters: [n, h], check: { attributes: ['DES'] }, visibility: 'gm' });
    const seq = scene.journal.length;
    scene.tryGm({ type, fighter: h, ...(type === 'bench' && { benched: true }) });
    scene.gm('reveal', { seq });
    expect(scene.log(spectator, seq)).toMatchObject([{ event: { who: { name: 'N' } } }]);
    for (const viewer of [gm, spectator])
      expect(examine(archiveOf(scene, viewer))).toMatchObject({ faults: [], found: undefined });
  });

  test('a trip to it is not worth a second turn, and a fight’s conditions end on it too', () => {
    const scene = spaceD20(crew()).start();
    scene.gm('skip');
    scene.gm('bench', { fighter: 'A', benched: true });
    scene.gm('bench', { fighter: 'A', benched: false }, 1);
    expect(scene.fighter('A').actedIn).toBe(1);
    scene.gm('addCondition', { fighter: 'A', name: 'Cursed' });
    scene.gm('bench', { fighter: 'A', benched: true });
    scene.gm('endFight');
    scene.gm('nextFight', { keepDamage: true, clear: true });
    expect(scene.view().bench).toMatchObject([{ conditions: [], actedIn: 0, turnsTaken: 0 }]);
  });

  test('the next fight can clear the fallen NPCs and every condition in one step', () => {
    const scene = afterVictory();
    scene.gm('addCondition', { fighter: 'A', name: 'Cursed' });
    scene.gm('changeHealth', { fighters: [scene.id('A'), scene.id('B')], by: -4 });
    scene.gm('nextFight', { keepDamage: true, clear: true });
    expect([scene.order, scene.conditions('A'), scene.damage('B')]).toEqual([['A', 'B'], [], 4]);
    scene.gm('undo');
    expect(scene.order).toEqual(['A', 'B', 'N']);
  });
});
