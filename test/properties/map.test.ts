import { describe, expect, test } from 'vitest';
import { inOrder, standing } from '#shared/encounter/fighters.ts';
import { hasCover, inSight } from '#shared/map/sight.ts';
import { blocksSight, canEnter, isNear, keyOf, type Square, squaresOf, terrainAt } from '#shared/map/squares.ts';
import { entryFor } from '#shared/table/journal.ts';
import type { Cast } from '../support/cast.ts';
import { spectator } from '../support/table.ts';
import { chanceFrom, forSeeds, hiddenName, randomRows, randomSquare, randomTable, setups } from './tables.ts';
import { commandFor, deskFor, wildMove, wildStep } from './wild.ts';

/** The page's own words, worked out another way: in doubled coordinates, centres are odd and corners even. */
function bySeparation(rows: string[], [ax, ay]: Square, [bx, by]: Square) {
  const side = (x: number, y: number) => Math.sign((bx - ax) * (2 * y - 2 * ay - 1) - (by - ay) * (2 * x - 2 * ax - 1));
  const [left, right, top, bottom] = [Math.min(ax, bx), Math.max(ax, bx), Math.min(ay, by), Math.max(ay, by)];
  const box = squaresOf(rows).filter(([x, y]) => x >= left && x <= right && y >= top && y <= bottom);
  const crossed = box.filter(([x, y]) => {
    const sides = [side(x, y), side(x + 1, y), side(x, y + 1), side(x + 1, y + 1)];
    return sides.includes(1) && sides.includes(-1);
  });
  const blocks = (x: number, y: number) => blocksSight(terrainAt(rows, x, y));
  const pinched = box.some(([x, y]) => {
    const falls = (bx - ax) * (by - ay) > 0;
    const pair = falls ? blocks(x, y - 1) && blocks(x - 1, y) : blocks(x, y) && blocks(x - 1, y - 1);
    return x > left && y > top && side(x, y) === 0 && pair;
  });
  return {
    sight: !pinched && !crossed.some(([x, y]) => blocks(x, y)),
    cover: !isNear([ax, ay], [bx, by]) && crossed.some((at) => terrainAt(rows, ...at) === 'o' && isNear(at, [bx, by])),
  };
}

test('sight is the same both ways, and sight and cover agree with plain geometry', () => {
  forSeeds(25, setups[0], (chance) => {
    const rows = randomRows(chance);
    const squares = squaresOf(rows).filter((at) => canEnter(rows, at));
    const wrong = squares.flatMap((a) =>
      squares.filter((b) => {
        const { sight, cover } = bySeparation(rows, a, b);
        return inSight(rows, a, b) !== sight || inSight(rows, b, a) !== sight || hasCover(rows, a, b) !== cover;
      }),
    );
    expect(wrong).toEqual([]);
  });
});

describe.each(setups)('$ruleset $options', (setup) => {
  test('between actions, everyone standing has a free square of their own', () => {
    forSeeds(8, setup, (chance) => {
      const table = randomTable(setup, chance, chance.odds(0.5), randomRows(chance));
      for (let step = 0; step < 120; step += 1) {
        wildStep(table, chance);
        const { fight } = table;
        const { map, walk } = fight;
        if (!map) continue;
        expect(inOrder(fight).filter(({ at }) => !at)).toEqual([]);
        const squares = standing(fight).flatMap(({ id, at }) => (id === walk?.fighter ? [] : [at as Square]));
        expect(new Set(squares.map(keyOf)).size).toBe(squares.length);
        expect(squares.filter((at) => !canEnter(map.rows, at))).toEqual([]);
      }
    });
  });

  test('every offered move is accepted', () => {
    forSeeds(3, setup, (chance) => {
      const table = randomTable(setup, chance, chance.odds(0.5), randomRows(chance));
      table.tryGm({ type: 'start', initiative: 'agreed' });
      for (let moves = 0; moves < 20 && table.prompt; moves += 1) {
        const { seat, prompt, options } = deskFor(table, table.prompt);
        const seq = table.journal.length;
        for (const option of options.filter(({ barred }) => !barred)) {
          for (const target of option.targets ?? [undefined]) {
            const command = { ...commandFor(option, prompt, chance), ...(target && { target }) };
            expect(table.send(seat, command)).toMatchObject({ ok: true });
            table.rewind(seq);
          }
        }
        wildMove(table, chance);
      }
    });
  });

  test('players are sent the same wherever a hidden fighter stands, until it is revealed', () => {
    let compared = 0;
    forSeeds(12, setup, (chance) => {
      const [seed, rows] = [chance.between(0, 2 ** 30), randomRows(chance, '...........#/o')];
      const twins = [0, 1].map(() => {
        const own = chanceFrom(seed);
        const table = randomTable(setup, own, true, rows);
        const fighter = table.id(hiddenName);
        while (!table.tryGm({ type: 'place', fighter, at: randomSquare(chance) }).ok);
        table.tryGm({ type: 'start', initiative: 'agreed' });
        return { table, own };
      });
      const step = (table: Cast, own: typeof chance) => {
        const { prompt, fight } = table;
        if (prompt?.fighter === table.id(hiddenName)) return table.tryGm({ type: 'skip' });
        // The GM's moves for an NPC could be chosen by what the GM sees.
        if (prompt && !table.state.owners[prompt.fighter]) return table.tryGm(table.rules.fallback(fight, prompt));
        if (prompt && !prompt.gm && own.odds(0.8)) return wildMove(table, own);
        const fighter = table.id(own.pick(['Ana', 'Bia']));
        const commands = [
          { type: 'setDamage', fighter, damage: own.pick([0, 99]) },
          { type: 'paint', terrain: '#', squares: [table.state.fight.fighters[fighter].at] },
          { type: 'addFighters', fighters: [{ name: 'Extra', side: own.pick(['x', 'y']), sheet: { hp: 5 } }] },
        ];
        return table.tryGm(own.pick(commands));
      };
      for (let moves = 0; moves < 40; moves += 1) {
        const sent = twins.map(({ table, own }) => {
          const result = step(table, own);
          return [result.ok ? entryFor(spectator, result.entry) : result, table.view(spectator)];
        });
        if (twins.some(({ table }) => !table.fighter(hiddenName).hidden)) return;
        expect(sent[1]).toEqual(sent[0]);
        compared += 1;
      }
    });
    expect(compared).toBeGreaterThan(100);
  });
});
