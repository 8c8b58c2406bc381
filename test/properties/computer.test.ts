import { describe, expect, test } from 'vitest';
import { inOrder } from '#shared/encounter/fighters.ts';
import { parseCommand } from '#shared/protocol/parse.ts';
import type { Cast } from '../support/cast.ts';
import { computersCommand, letComputerPlay } from '../support/computer.ts';
import {
  chanceFrom,
  type Chance,
  forSeeds,
  hiddenName,
  randomRows,
  randomSquare,
  randomTable,
  setups,
} from './tables.ts';
import { startCommand, wildStep } from './wild.ts';

function handOver(table: Cast, { pick }: Chance, fighters = inOrder(table.fight)) {
  for (const { id } of fighters)
    table.tryGm({ type: 'setComputer', fighter: id, on: true, level: pick(['easy', 'hard', 'hard']) });
}

describe.each(setups)('$ruleset $options', (setup) => {
  test('computers play a fight to its end or give up, and every move is one that a person could send', () => {
    forSeeds(6, setup, (chance) => {
      const table = randomTable(setup, chance, chance.odds(0.5));
      handOver(table, chance);
      table.tryGm(startCommand(table, chance));
      for (let rulings = 0; table.prompt && table.state.computers; rulings += 1) {
        expect(rulings).toBeLessThan(1_000);
        for (const move of letComputerPlay(table)) {
          expect(
            parseCommand(table.rules, JSON.parse(JSON.stringify({ id: 'a-command', prompt: 1, ...move }))).ok,
          ).toBe(true);
        }
        if (table.prompt?.gm) expect(table.tryGm(table.rules.fallback(table.fight, table.prompt)).ok).toBe(true);
      }
    });
  });

  test('every move is accepted, whatever people and the GM do in between', () => {
    let played = 0;
    forSeeds(6, setup, (chance) => {
      const table = randomTable(setup, chance, true);
      for (let step = 0; step < 80; step += 1) {
        if (step % 20 === 0) handOver(table, chance);
        wildStep(table, chance);
        played += letComputerPlay(table, chance.between(0, 2)).length;
      }
    });
    expect(played).toBeGreaterThan(20);
  });

  test('where a hidden enemy stands, and a veiled one’s numbers, change no choice of the other side’s', () => {
    let compared = 0;
    forSeeds(6, setup, (chance) => {
      const table = randomTable(setup, chanceFrom(chance.between(0, 2 ** 30)), true, randomRows(chance));
      handOver(
        table,
        chance,
        inOrder(table.fight).filter(({ side }) => side === 'x'),
      );
      table.tryGm({ type: 'start', initiative: 'agreed' });
      for (let moves = 0; moves < 40 && table.prompt; moves += 1) {
        const [command, { state }] = [computersCommand(table), table];
        if (!command) {
          const isLurking = table.prompt.fighter === table.id(hiddenName) && table.prompt.kind === 'turn';
          table.tryGm(
            isLurking ? { type: 'skip' } : { ...table.rules.fallback(table.fight, table.prompt), narration: 'x' },
          );
          continue;
        }
        table.state = structuredClone(state);
        const [sniper, boss] = [table.fighter(hiddenName), table.fighter('Boss')];
        if (sniper.hidden) sniper.at = randomSquare(chance) as never;
        // The same capacity and damage, since everyone sees how hurt they look.
        const other = randomTable(setup, chance, true).fighter('Boss').sheet;
        const hasCapacity = table.rules.capacity(other) === table.rules.capacity(boss.sheet);
        if (boss.damage === 0 || hasCapacity) boss.sheet = other;
        expect(computersCommand(table)).toEqual(command);
        table.state = state;
        letComputerPlay(table, 1);
        compared += 1;
      }
    });
    expect(compared).toBeGreaterThan(20);
  });
});
