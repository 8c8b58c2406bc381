// Two players and an NPC, with things to give, use and loot.
import { goodsOf } from '#shared/encounter/goods.ts';
import { downtimeOf } from '#shared/rulesets/downtime.ts';
import { gunner, type Scene, spaceD20, withSheet } from './scene.ts';

export const kit = { name: 'Kit', kind: 'item', healing: '1d6', uses: 2 };
const grenade = { name: 'Grenade', kind: 'item', damage: '2d6', blast: 4, uses: 3 };
export const hex = { name: 'Hex', condition: { name: 'Hexed' } };
export const crew = () => ({
  A: withSheet(gunner({ side: 'us' }), { abilities: [kit, grenade, hex], money: 50 }),
  B: gunner({ side: 'us' }),
  N: {
    ...withSheet(gunner({ side: 'them' }), {
      weapons: [{ name: 'Rifle', proficiency: 3, damage: '1d10' }],
      belongings: [{ name: 'Key' }],
      money: 7,
    }),
    npc: true,
  },
});
export const goods = (scene: Scene, name: string) =>
  Object.fromEntries(goodsOf(downtimeOf(scene.rules), scene.fighter(name)).map(({ key, count }) => [key, count]));
export const give = (scene: Scene, from: string, to: string, ...things: object[]) => ({
  from: scene.id(from),
  to: scene.id(to),
  ...(things.length > 0 && { things }),
});

export function afterVictory(members: ReturnType<typeof crew> = crew()) {
  const scene = spaceD20(members).start();
  scene.gm('changeHealth', { fighters: [scene.id('N')], by: -99 });
  return scene;
}
