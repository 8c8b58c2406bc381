import { describe, expect, test } from 'vitest';
import { eventOf, gunner, type Scene, spaceD20 } from '../support/scene.ts';
import { spectator } from '../support/table.ts';
import { crew } from '../support/crew.ts';

describe('asked tests', () => {
  const check = { attributes: ['DES'] };
  const answer = (scene: Scene, name: string, face: number) =>
    scene.move(
      name,
      'answerTest',
      { prompt: scene.state.asks.find(({ fighter }) => fighter === scene.id(name))?.number },
      face,
    );

  test('those asked together share a group', () => {
    const scene = spaceD20(crew());
    const events = scene.gm('askTest', { fighters: ['A', 'B', 'N'].map((name) => scene.id(name)), check }, 9);
    const group = scene.journal.length;
    expect([...events, ...answer(scene, 'B', 16)]).toMatchObject(Array(4).fill({ group }));
  });

  test.each([
    [12, 11, 'A'],
    [11, 11, 'N'],
  ])('an opposed %i against %i is won by %s', (mine, theirs, name) => {
    const scene = spaceD20(crew());
    const [, tested] = scene.gm(
      'askTest',
      { fighters: [scene.id('A')], check, against: { fighter: scene.id('N') } },
      theirs,
    );
    expect(tested).not.toHaveProperty('outcome');
    expect(eventOf(answer(scene, 'A', mine), 'contestDecided')).toMatchObject({
      who: { name },
      won: mine,
      lost: theirs,
    });
  });

  test('a rival who has rolled and gone to the bench can still win', () => {
    const scene = spaceD20(crew());
    scene.gm('askTest', { fighters: [scene.id('A')], check, against: { fighter: scene.id('N') } }, 15);
    scene.gm('bench', { fighter: 'N', benched: true });
    expect(eventOf(answer(scene, 'A', 2), 'contestDecided')?.who.name).toBe('N');
  });

  test('two NPCs settle it at once, and a secret or hidden rival’s total reaches no player', () => {
    const scene = spaceD20({ ...crew(), H: { ...gunner(), hidden: true } });
    const opposed = (name: string) => ({ fighters: [scene.id('H')], check, against: { fighter: scene.id(name) } });
    expect(eventOf(scene.gm('askTest', opposed('N'), 7, 7), 'contestDecided')?.who.name).toBe('N');
    scene.gm('askTest', opposed('A'), 17);
    expect(scene.view(spectator).asks).toMatchObject([{ rival: undefined }]);
    expect(eventOf(answer(scene, 'A', 3), 'contestDecided')).toMatchObject({ who: { name: 'H' }, private: true });
  });
});
