import { describe, expect, test } from 'vitest';
import { standingSides } from '#shared/encounter/fighters.ts';
import { fewestRuns, playOuts, usualEffort } from '#shared/estimate/estimate.ts';
import { deedsIn, positionOf } from '#shared/estimate/position.ts';
import { entryFor } from '#shared/table/journal.ts';
import { undoneIn } from '#shared/table/undone.ts';
import { tacticsOf } from '#shared/rulesets/tactics.ts';
import { forSeeds, randomTable, setups } from '../properties/tables.ts';
import { startCommand, wildMove, wildStep } from '../properties/wild.ts';
import { Cast } from '../support/cast.ts';
import { gm, spectator } from '../support/table.ts';

function position(table: Cast, viewer = spectator) {
  const entries = table.journal.map((entry) => entryFor(viewer, entry));
  return positionOf(table.rules, table.view(viewer).fight, deedsIn(entries, undoneIn(entries)));
}

function estimate(table: Cast, effort = usualEffort, from = position(table)) {
  if (!from) throw new Error('There is no position to estimate');
  return [...playOuts(table.rules, tacticsOf(table.rules), from, effort)].at(-1);
}

/** Within four standard errors. */
function expectOdds(table: Cast, exact: number) {
  const runs = 5_000;
  const { wins = {} } = estimate(table, { runs, work: Infinity }) ?? {};
  expect((wins.Ana ?? 0) + (wins.Bia ?? 0)).toBe(runs);
  expect(Math.abs((wins.Ana ?? 0) / runs - exact)).toBeLessThanOrEqual(4 * Math.sqrt((exact * (1 - exact)) / runs));
}

const faces = (sides: number) => Array.from({ length: sides }, (_, index) => index + 1);
const mean = (values: number[]) => values.reduce((total, value) => total + value, 0) / values.length;
/** The chance that a die plus `lead` beats another die. */
const beats = (sides: number, lead: number) =>
  mean(faces(sides).flatMap((own) => faces(sides).map((other) => Number(own + lead > other))));

/** Solves a recurrence that may loop, by cutting it off where nothing measurable is left. */
function solved<State>(step: (state: State, then: (next: State) => number) => number) {
  const known = new Map<string, number>();
  const at = (state: State, depth: number): number => {
    const key = JSON.stringify([state, depth]);
    if (!known.has(key)) known.set(key, depth === 0 ? 0.5 : step(state, (next) => at(next, depth - 1)));
    return known.get(key) as number;
  };
  return (state: State) => at(state, 80);
}

function accepted({ ok }: { ok: boolean }) {
  expect(ok).toBe(true);
}

describe('a Space d20 duel, worked out without the engine', () => {
  // Ana: 5 hit points, +3 to hit, +2 Reflex and initiative, 1d4. Bia: 7 hit points, +2 to hit, no Reflex bonus, 1d6.
  const duel = () =>
    new Cast('space-d20', {
      Ana: { sheet: { hp: 5, attributes: { DES: 2 }, weapons: [{ name: 'Knife', proficiency: 1, damage: '1d4' }] } },
      Bia: { sheet: { hp: 7, weapons: [{ name: 'Club', proficiency: 2, damage: '1d6' }] } },
    });
  const [anaHits, biaHits] = [beats(20, 3), beats(20, 0)];

  /** Attacks 0 and 1 of a round are Ana's, 2 and 3 Bia's. */
  const anaWins = solved(([ana, bia, attack]: number[], then) => {
    if (ana <= 0 || bia <= 0) return Number(ana > 0);
    const next = (attack + 1) % 4;
    const hits = attack < 2 ? anaHits : biaHits;
    const hurt = attack < 2 ? faces(4).map((by) => [ana, bia - by, next]) : faces(6).map((by) => [ana - by, bia, next]);
    return hits * mean(hurt.map(then)) + (1 - hits) * then([ana, bia, next]);
  });

  test('before initiative', () => {
    const first = beats(20, 2) / (beats(20, 2) + beats(20, -2));
    expectOdds(duel(), first * anaWins([5, 7, 0]) + (1 - first) * anaWins([5, 7, 2]));
  });

  test('with a defence pending, and then in the middle of the turn', () => {
    const table = duel();
    accepted(table.tryGm({ type: 'start', initiative: 'agreed' }));
    table.dice = () => 15;
    accepted(table.tryMove('Ana', { type: 'attack', target: table.id('Bia'), weapon: 0 }));
    const hits = 17 / 20;
    expectOdds(table, hits * mean(faces(4).map((by) => anaWins([5, 7 - by, 1]))) + (1 - hits) * anaWins([5, 7, 1]));

    table.dice = () => 3;
    accepted(table.tryMove('Bia', { type: 'defend', with: 'reflex' }));
    expectOdds(table, anaWins([5, 4, 1]));
  });
});

describe('a Sons of Freedom duel to the first blow, worked out without the engine', () => {
  // Both punch and absorb with d6+5, and any damage is the last.
  const fighter = { damage: 9, sheet: { attributes: { FOR: 5, RES: 5, AGI: 0, INT: 0 } } };
  function duel(pace: string) {
    const table = new Cast('sons-of-freedom', { Ana: fighter, Bia: fighter }, { pace });
    accepted(table.tryGm({ type: 'start', initiative: 'agreed' }));
    return table;
  }

  const fresh = { edge: 0, attacks: 1, barred: false };
  /** The chance of whoever has the turn. A defence that wins by 4 earns +1 and a second attack, and bars the attacker. */
  const moverWins = solved(([own, other]: (typeof fresh)[], then) => {
    if (own.barred) return 1 - then([other, { ...fresh, edge: own.edge }]);
    const held = own.attacks > 1 ? then([fresh, other]) : 1 - then([other, fresh]);
    const countered =
      1 -
      then([
        { ...other, edge: 1, attacks: 2 },
        { ...fresh, barred: true },
      ]);
    const [hit, critical] = [beats(6, own.edge), beats(6, -3 - own.edge)];
    return hit + critical * countered + (1 - hit - critical) * held;
  });

  test.each(['live', 'forum'])('at the %s pace', (pace) => expectOdds(duel(pace), moverWins([fresh, fresh])));

  test.each([
    [4, 3, () => 1],
    [3, 3, () => 1 - moverWins([fresh, fresh])],
    [
      1,
      6,
      () =>
        1 -
        moverWins([
          { ...fresh, edge: 1, attacks: 2 },
          { ...fresh, barred: true },
        ]),
    ],
  ])('while the verdict on a %i against a %i is due', (attack, defence, exact) => {
    const table = duel('forum');
    const punch = { type: 'attack', with: 'fist', range: 'near', thrown: false, target: table.id('Bia') };
    table.dice = () => attack;
    accepted(table.tryMove('Ana', { ...punch, aim: 'chin', narration: 'A hook.' }));
    table.dice = () => defence;
    accepted(table.tryMove('Bia', { type: 'defend', with: 'absorb', narration: 'I take it.' }));
    expect(table.prompt?.kind).toBe('verdict');
    expectOdds(table, exact());
  });
});

describe.each(setups)('$ruleset $options', (setup) => {
  const glance = { runs: 3, work: Infinity };

  test('with no secrets, the public view plays out exactly as the whole state does', () => {
    forSeeds(4, setup, (chance) => {
      const table = randomTable(setup, chance);
      table.tryGm(startCommand(table, chance));
      // A blast may leave one side standing while defences are still due.
      for (let step = 0; step < 50 && standingSides(table.fight).length > 1; step += 1) {
        // Narration decides nothing, but a bot that answers it moves the seeded numbers on.
        const prompts = table.state.fight.prompts.filter(({ kind }) => kind !== 'narrate');
        expect(estimate(table, glance)).toEqual(estimate(table, glance, { ...table.state.fight, prompts }));
        wildMove(table, chance);
      }
    });
  });

  test('whatever the GM does, a position can be played to its end', () => {
    forSeeds(3, setup, (chance) => {
      const table = randomTable(setup, chance, true);
      for (let step = 0; step < 50; step += 1) {
        wildStep(table, chance);
        for (const from of [position(table), position(table, gm)]) {
          if (from) expect(estimate(table, { runs: 1, work: Infinity }, from)?.runs).toBe(1);
        }
      }
    });
  });
});

describe('secrets', () => {
  const sheet = { hp: 6, weapons: [{ name: 'Club', damage: '1d6' }] };
  const pair = { Ana: { sheet }, Bia: { sheet } };

  test('a veiled fighter leaves the public without an estimate until they are down, but not the GM', () => {
    const table = new Cast('space-d20', { ...pair, Boss: { sheet, side: 'Bia', veiled: true } });
    expect(position(table)).toBeNull();
    expect(position(table, gm)?.order).toHaveLength(3);
    accepted(table.tryGm({ type: 'setDamage', fighter: table.id('Boss'), damage: 6 }));
    expect(position(table)?.order).toHaveLength(2);
  });

  test('a hidden fighter does not move the public estimate', () => {
    const ambush = new Cast('space-d20', { ...pair, Sniper: { sheet, side: 'Bia', hidden: true } });
    expect(estimate(ambush)).toEqual(estimate(new Cast('space-d20', pair)));
  });
});

describe('the work is bounded', () => {
  test('fighters who cannot hurt each other have no winner', () => {
    const sheet = { attributes: { FOR: 0, RES: 20, AGI: 0, INT: 0 } };
    const result = estimate(new Cast('sons-of-freedom', { Ana: { sheet }, Bia: { sheet } }));
    expect(result?.wins).toEqual({});
    expect(result?.runs).toBeGreaterThanOrEqual(fewestRuns);
    expect(result?.runs).toBeLessThan(usualEffort.runs);
  });

  test('a battle of 200 stops short of the runs asked for', () => {
    const sheet = { hp: 6, weapons: [{ name: 'Club', damage: '1d6' }] };
    const army = Array.from({ length: 200 }, (_, index) => [`N${index}`, { sheet, side: 'AB'[index % 2], npc: true }]);
    expect(estimate(new Cast('space-d20', Object.fromEntries(army)))?.runs).toBeLessThan(100);
  });
});
