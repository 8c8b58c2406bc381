import { describe, expect, test } from 'vitest';
import { rulesets } from '#shared/rulesets/registry.ts';
import { forSeeds, hiddenName, randomTable, setups } from './tables.ts';
import { commandFor, deskFor, sensibleMove, startCommand, wildMove } from './wild.ts';

const examples = Object.fromEntries(await Promise.all(rulesets.map(async (each) => [each.id, await each.examples()])));

describe.each(setups)('$ruleset $options', (setup) => {
  test('every offered option is accepted, and every barred one is refused with its reason and no die', () => {
    forSeeds(4, setup, (chance) => {
      const table = randomTable(setup, chance, chance.odds(0.5));
      table.tryGm(startCommand(table, chance));
      for (let moves = 0; moves < 25 && table.prompt; moves += 1) {
        const { seat, prompt, options } = deskFor(table, table.prompt);
        const seq = table.journal.length;
        expect(options.some(({ barred }) => !barred)).toBe(true);
        for (const option of options) {
          const result = table.send(seat, commandFor(option, prompt, chance));
          if (option.barred) expect([result, table.drawn]).toEqual([{ ok: false, code: option.barred }, []]);
          else expect(result).toMatchObject({ ok: true });
          table.rewind(seq);
        }
        expect(wildMove(table, chance).ok).toBe(true);
      }
    });
  });

  test('bots fight to a winner, and never flee, surrender or strike an ally', () => {
    forSeeds(6, setup, (chance) => {
      const { readyMaps } = examples[setup.ruleset];
      const withSecrets = chance.odds(0.5);
      // Nobody can walk up to a hidden fighter on purpose.
      const table = randomTable(setup, chance, withSecrets, withSecrets ? null : chance.pick(readyMaps('en')).rows);
      table.tryGm(startCommand(table, chance));
      for (let moves = 0; moves < 3000 && table.prompt; moves += 1) expect(sensibleMove(table, chance).ok).toBe(true);

      const { phase, winner, fighters } = table.fight;
      expect(phase).toBe('over');
      for (const { side, out } of Object.values(fighters)) {
        expect(side === winner ? [null, 'down'] : ['down']).toContain(out);
      }
      const attacks = table.log().filter((event) => event.type === 'attacked');
      const struck = attacks.flatMap(({ who, target, blast }) =>
        (blast?.caught ?? [target]).filter(({ side }) => side === who.side),
      );
      // Nobody knows that a hidden ally stands in their blast.
      expect(struck.filter(({ name }) => name !== hiddenName)).toEqual([]);
    });
  });
});
