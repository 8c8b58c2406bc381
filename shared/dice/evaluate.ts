import { limits } from '../base/limits.ts';
import { calculate, diceIn, type Expression, keptCount, meets, type Pool, type Term, worth } from './expression.ts';
import type { Die, Draw, RollResult } from './model.ts';

interface Rolling {
  draw: Draw;
  /** Dice left for explosions and re-rolls, shared by all the results of an expression. */
  budget: { spare: number };
  dice: Die[];
  discarded: number[];
  fate: number[];
  capped: boolean;
}

interface Drawn {
  index: number;
  face: number;
}

export function rollExpression({ term, repeat, comparison }: Expression, draw: Draw): RollResult[] {
  const budget = { spare: limits.dice - repeat * diceIn(term) };
  return Array.from({ length: repeat }, () => {
    const rolling: Rolling = { draw, budget, dice: [], discarded: [], fate: [], capped: false };
    const result: RollResult = { total: rollTerm(term, rolling), dice: rolling.dice };
    if (rolling.discarded.length > 0) result.discarded = rolling.discarded.sort((a, b) => a - b);
    if (rolling.fate.length > 0) result.fate = rolling.fate;
    if (comparison) result.success = meets(result.total, comparison);
    if (rolling.capped) result.capped = true;
    return result;
  });
}

function rollTerm(term: Term, rolling: Rolling): number {
  if (term.kind === 'number') return term.value;
  if (term.kind === 'pool') return rollPool(term, rolling);
  return calculate(term.operator, rollTerm(term.left, rolling), rollTerm(term.right, rolling));
}

function rollPool(pool: Pool, rolling: Rolling): number {
  const standing: Drawn[] = [];
  for (let rolled = 0; rolled < pool.count; rolled++) {
    let die: Drawn;
    do {
      die = rollDie(pool, rolling);
      standing.push(die);
    } while (die.face >= (pool.explodeFrom ?? Infinity) && takeSpare(rolling));
  }

  if (pool.selection) {
    const keepsHighest = (pool.selection.action === 'keep') === (pool.selection.end === 'highest');
    standing.sort((a, b) => (keepsHighest ? b.face - a.face : a.face - b.face));
    const dropped = standing.splice(keptCount(pool, standing.length));
    rolling.discarded.push(...dropped.map(({ index }) => index));
  }
  return standing.reduce((total, { face }) => total + worth(pool, face), 0);
}

function rollDie(pool: Pool, rolling: Rolling): Drawn {
  let die = drawDie(pool, rolling);
  while (pool.reroll && die.face < pool.reroll.below && takeSpare(rolling)) {
    rolling.discarded.push(die.index);
    die = drawDie(pool, rolling);
    if (pool.reroll.once) break;
  }
  return die;
}

function drawDie({ sides, fate }: Pool, rolling: Rolling): Drawn {
  const die = { index: rolling.dice.length, face: rolling.draw(sides) };
  rolling.dice.push([sides, die.face]);
  if (fate) rolling.fate.push(die.index);
  return die;
}

function takeSpare(rolling: Rolling): boolean {
  if (rolling.budget.spare === 0) {
    rolling.capped = true;
    return false;
  }
  rolling.budget.spare--;
  return true;
}
