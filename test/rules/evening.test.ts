import { describe, expect, test } from 'vitest';
import { examine } from '#shared/archive/examine.ts';
import { exactState } from '#shared/archive/state-check.ts';
import { itemsLeft } from '#shared/encounter/fighters.ts';
import { goodsOf } from '#shared/encounter/goods.ts';
import { downtimeOf } from '#shared/rulesets/downtime.ts';
import { forSeeds, randomTable, type Setup, setups } from '../properties/tables.ts';
import { archiveOf, withProofs } from '../record/support.ts';
import { brawler, eventOf, gunner, type Scene, sonsOfFreedom, spaceD20, withSheet } from '../support/scene.ts';
import { gm, spectator, throughJson } from '../support/table.ts';

const kit = { name: 'Kit', kind: 'item', healing: '1d6', uses: 2 };
const grenade = { name: 'Grenade', kind: 'item', damage: '2d6', blast: 4, uses: 3 };
const hex = { name: 'Hex', condition: { name: 'Hexed' } };
const crew = () => ({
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
const goods = (scene: Scene, name: string) =>
  Object.fromEntries(goodsOf(downtimeOf(scene.rules), scene.fighter(name)).map(({ key, count }) => [key, count]));
const give = (scene: Scene, from: string, to: string, ...things: object[]) => ({
  from: scene.id(from),
  to: scene.id(to),
  ...(things.length > 0 && { things }),
});

function afterVictory(members: ReturnType<typeof crew> = crew()) {
  const scene = spaceD20(members).start();
  scene.gm('changeHealth', { fighters: [scene.id('N')], by: -99 });
  return scene;
}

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

test('an evening of all this is stored exactly, and its archives verify', () => {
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

test('an item is not merged with a different one of its name', () => {
  const scene = spaceD20({ ...crew(), B: withSheet(gunner(), { abilities: [{ ...kit, healing: '4d6' }] }) });
  expect(scene.refusal('A', 'give', give(scene, 'A', 'B', { key: 'item:Kit' }))).toBe('thing-clashes');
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
