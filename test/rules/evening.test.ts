import { expect, test } from 'vitest';
import { examine } from '#shared/archive/examine.ts';
import { exactState } from '#shared/archive/state-check.ts';
import { archiveOf, withProofs } from '../record/support.ts';
import { gunner, spaceD20 } from '../support/scene.ts';
import { gm, spectator, throughJson } from '../support/table.ts';
import { crew } from '../support/crew.ts';

test('an evening of scenes, tests, gifts and rest is stored exactly, and its archives verify', () => {
  const scene = withProofs(spaceD20(crew()), 'evening');
  const [a, b, n] = ['A', 'B', 'N'].map((name) => scene.id(name));
  const prepared = scene.journal.length + 1;
  const commands = [
    {
      type: 'prepareScene',
      title: 'Dock',
      map: { rows: ['....', '....'] },
      fighters: [{ name: 'Thug', side: 'them', hidden: true, sheet: { hp: 5 } }],
    },
    { type: 'setScene', title: 'Lock', text: '*Dark*' },
    { type: 'askTest', fighters: [n], check: { attributes: ['DES'] }, against: { fighter: a } },
    { type: 'bench', fighter: b, benched: true },
    { type: 'start' },
    { type: 'changeHealth', fighters: [a, n], by: -4, reason: 'Fire' },
    { type: 'bench', fighter: b, benched: false },
    { type: 'changeHealth', fighters: [n], by: -9 },
    { type: 'give', from: n, to: a },
    { type: 'useAbility', fighter: a, ability: 0, targets: [a] },
    { type: 'showScene', scene: prepared },
    { type: 'rest', fighters: [a, b] },
    { type: 'bench', fighter: a, benched: true },
    { type: 'endScene' },
  ];
  for (const command of commands) {
    expect([command.type, scene.tryGm(command).ok]).toEqual([command.type, true]);
    expect(exactState(scene.rules).safeParse(throughJson(scene.state)).success).toBe(true);
  }
  for (const viewer of [gm, spectator])
    expect(examine(archiveOf(scene, viewer))).toMatchObject({ faults: [], found: undefined });
});

test('a fighter who is veiled after a stay on the bench leaves an archive that verifies', () => {
  const scene = withProofs(spaceD20({ A: gunner(), N: { ...gunner(), npc: true } }), 'veil');
  const fighter = scene.id('N');
  const hurt = { type: 'changeHealth', fighters: [fighter], by: -1 };
  for (const command of [
    hurt,
    { type: 'bench', fighter, benched: true },
    { type: 'bench', fighter, benched: false },
    { type: 'setSecrecy', fighter, veiled: true },
    hurt,
  ])
    expect(scene.tryGm(command).ok).toBe(true);
  const { faults, found } = examine(archiveOf(scene, spectator));
  expect({ faults, found }).toEqual({ faults: [], found: undefined });
});

test('everyone is told that a GM harmed a fighter, even a veiled one', () => {
  const scene = spaceD20({ A: gunner(), V: { ...gunner(), veiled: true } }).start();
  scene.gm('changeHealth', { fighters: [scene.id('V')], by: -1 });
  expect(scene.log(spectator).at(-1)).toEqual({
    type: 'healthChanged',
    who: expect.anything(),
    worse: true,
    byGm: true,
  });
});
