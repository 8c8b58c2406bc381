import { describe, expect, test } from 'vitest';
import { exactState } from '#shared/archive/state-check.ts';
import { itemsLeft } from '#shared/encounter/fighters.ts';
import { goodsOf } from '#shared/encounter/goods.ts';
import { downtimeOf } from '#shared/rulesets/downtime.ts';
import { forSeeds, randomTable, type Setup, setups } from '../properties/tables.ts';
import { brawler, eventOf, gunner, sonsOfFreedom, spaceD20, withSheet } from '../support/scene.ts';
import { spectator, throughJson } from '../support/table.ts';
import { afterVictory, crew, give, goods, hex, kit } from '../support/crew.ts';

describe('between fights', () => {
  test('an item heals and is spent, but no attack is made and no enemy cursed', () => {
    const scene = spaceD20(crew());
    scene.gm('changeHealth', { fighters: [scene.id('B')], by: -10 });
    const use = (ability: number, target: string) => ({ fighter: 'A', ability, targets: [scene.id(target)] });
    scene.move('A', 'useAbility', use(0, 'B'), 4);
    expect([scene.damage('B'), scene.fighter('B').out, goods(scene, 'A')['item:Kit']]).toEqual([6, null, 1]);
    expect(
      [use(1, 'N'), use(2, 'N'), { fighter: 'A', ability: 0 }].map((each) => scene.refusal('A', 'useAbility', each)),
    ).toEqual(['not-between-fights', 'allies-only', 'bad-target']);
    expect(scene.start().refusal('A', 'useAbility', use(0, 'B'))).toBe('between-fights-only');
  });

  test('a little healing does not let a player harm the other side before the fight', () => {
    const abilities = [{ ...hex, healing: '1' }, { name: 'Drain', damage: '9d6', healing: '1' }, kit];
    const scene = spaceD20({ ...crew(), B: withSheet(gunner({ side: 'us' }), { abilities }) });
    const use = (ability: number) => ({ fighter: 'B', ability, targets: [scene.id('N')] });
    expect([0, 1].map((each) => scene.refusal('B', 'useAbility', use(each)))).toEqual(['allies-only', 'allies-only']);
    expect(eventOf(scene.move('B', 'useAbility', use(2), 3), 'acted')?.deed).toBe('used');
  });

  test('a gift from a player who has surrendered is not told as loot', () => {
    const scene = afterVictory();
    scene.gm('setOut', { fighter: 'A', out: 'surrendered' });
    const given = eventOf(scene.move('A', 'give', give(scene, 'A', 'B', { key: 'money' })), 'given');
    expect(given?.looted).toBeUndefined();
  });

  test('rest heals the chosen, refills nothing and raises nobody', () => {
    const scene = afterVictory();
    scene.gm('setItem', { fighter: 'A', item: 'item:Grenade', left: 1 });
    scene.gm('changeHealth', { fighters: [scene.id('A'), scene.id('B')], by: -6 });
    expect(scene.refusal(null, 'rest', { fighters: [scene.id('A'), scene.id('N')] })).toBe('rest-raises-nobody');
    scene.gm('rest', { fighters: [scene.id('A')], heal: 2 });
    expect(scene.damage('A')).toBe(4);
    scene.gm('rest', { fighters: [scene.id('A')] });
    expect([scene.damage('A'), scene.damage('B'), goods(scene, 'A')['item:Grenade']]).toEqual([0, 6, 1]);
  });

  test('only what is left can be given, and the two sheets still add up', () => {
    const scene = spaceD20(crew());
    scene.gm('setItem', { fighter: 'A', item: 'item:Grenade', left: 2 });
    expect(scene.refusal('A', 'give', give(scene, 'A', 'B', { key: 'item:Grenade', count: 3 }))).toBe('thing-gone');
    expect(scene.refusal('B', 'give', give(scene, 'A', 'B', { key: 'money' }))).toBe('not-your-fighter');
    scene.move('A', 'give', give(scene, 'A', 'B', { key: 'item:Grenade', count: 1 }, { key: 'money', count: 20 }));
    scene.move('A', 'give', give(scene, 'A', 'B', { key: 'item:Grenade' }));
    expect([goods(scene, 'A')['item:Grenade'], goods(scene, 'A').money]).toEqual([undefined, 30]);
    expect(goods(scene, 'B')).toMatchObject({ 'item:Grenade': 2, money: 20 });
    expect(scene.fighter('A').sheet).toMatchObject({ abilities: [kit, { uses: 1 }, {}] });
  });

  test('the fallen are looted once, and proficiency stays with the person', () => {
    const scene = afterVictory();
    expect(eventOf(scene.move('B', 'give', give(scene, 'N', 'B')), 'given')).toMatchObject({ looted: true });
    expect(goods(scene, 'B')).toMatchObject({ 'weapon:Rifle': 1, 'belonging:Key': 1, money: 7 });
    expect(scene.refusal('A', 'give', give(scene, 'N', 'A'))).toBe('thing-gone');
    expect(scene.fighter('B').sheet).toMatchObject({ weapons: [{}, { name: 'Rifle', proficiency: 0 }] });
    scene.move('B', 'give', give(scene, 'B', 'N', { key: 'weapon:Rifle' }));
    expect(scene.fighter('N').sheet).toMatchObject({ weapons: [{ name: 'Rifle', proficiency: 3 }] });
  });

  test('a veiled NPC’s things are the GM’s to hand out, and a hidden giver is not named', () => {
    const scene = afterVictory({ ...crew(), N: { ...crew().N, veiled: true } } as never);
    expect(scene.refusal('A', 'give', give(scene, 'N', 'A', { key: 'weapon:Nothing' }))).toBe('loot-is-secret');
    scene.gm('setSecrecy', { fighter: 'N', hidden: true });
    scene.gm('give', give(scene, 'N', 'A', { key: 'money' }));
    expect(JSON.stringify(scene.log(spectator).at(-1))).not.toMatch(new RegExp(`${scene.id('N')}|looted`));
  });

  test('in Sons of Freedom grenades go one at a time, and a gun with its ammunition', () => {
    const weapons = [
      { kind: 'grenade', count: 3 },
      { kind: 'firearm', count: 6 },
    ];
    const scene = sonsOfFreedom({
      A: withSheet(brawler(), { weapons, implants: ['missiles'] }),
      B: brawler({ weapons: ['grenade'] }),
    });
    scene.gm('setItem', { fighter: 'A', item: 'firearm', left: 2 });
    scene.move('A', 'give', give(scene, 'A', 'B', { key: 'grenade', count: 1 }, { key: 'firearm' }));
    expect([goods(scene, 'A'), goods(scene, 'B')]).toEqual([{ grenade: 2 }, { grenade: 2, firearm: 1 }]);
    expect([scene.fighter('A').used, scene.fighter('B').used]).toEqual([{}, { firearm: 4 }]);
  });
});

test.each([setups[0], setups.at(-1) as Setup])('in $ruleset no run of gifts makes or loses anything', (setup) => {
  forSeeds(25, setup, (chance) => {
    const table = randomTable(setup, chance);
    const { rules } = table;
    const everyone = () => Object.values(table.state.fight.fighters);
    for (const { id, sheet } of everyone())
      for (const { key } of chance.some(rules.items(sheet)))
        table.tryGm({ type: 'setItem', fighter: id, item: key, left: chance.between(0, 3) });
    function stock() {
      const totals: Record<string, number> = {};
      for (const fighter of everyone())
        for (const item of rules.items(fighter.sheet))
          totals[item.key] = (totals[item.key] ?? 0) + itemsLeft(fighter, item);
      return Object.fromEntries(Object.entries(totals).filter(([, left]) => left > 0));
    }
    const before = stock();
    for (let gift = 0; gift < 15; gift += 1) {
      const [from, to] = [chance.pick(everyone()), chance.pick(everyone())];
      const thing = chance.pick(goodsOf(downtimeOf(rules), from));
      const things = thing && chance.odds(0.8) ? [{ key: thing.key, count: 1 }] : undefined;
      table.tryGm({ type: 'give', from: from.id, to: to.id, things });
      expect(stock()).toEqual(before);
      expect(exactState(rules).safeParse(throughJson(table.state)).success).toBe(true);
    }
  });
});

test('an item is not merged with a different one of its name', () => {
  const scene = spaceD20({ ...crew(), B: withSheet(gunner(), { abilities: [{ ...kit, healing: '4d6' }] }) });
  expect(scene.refusal('A', 'give', give(scene, 'A', 'B', { key: 'item:Kit' }))).toBe('thing-clashes');
});

test.each([
  [spaceD20, gunner(), { name: 'faca', damage: '1d4' }],
  [sonsOfFreedom, brawler(), { kind: 'firearm' }],
])('giving everything gives both weapons of one name (%#)', (table, member, weapon) => {
  const scene = table({ A: withSheet(member, { weapons: [weapon, weapon] }), B: withSheet(member, { weapons: [] }) });
  const [given] = scene.gm('give', { from: scene.id('A'), to: scene.id('B') });
  expect(['A', 'B'].map((name) => scene.fighter(name).sheet.weapons.length)).toEqual([0, 2]);
  expect(given).toMatchObject({ things: [{ count: 2 }] });
});
