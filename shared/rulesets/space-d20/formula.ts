import { rollExpression } from '../../dice/evaluate.ts';
import type { Expression } from '../../dice/notation.ts';
import { conditionModifiers, spendRollConditions } from '../../encounter/conditions.ts';
import type { Modifier, Roll } from '../../encounter/model.ts';
import { sum } from '../../encounter/rolls.ts';
import { parseSheetDice, withAttributes } from './attribute-terms.ts';
import type { Context, Fighter } from './types.ts';

/** Sheets hold only notation that has passed their schema. */
export function parseFormula(text: string): Expression {
  const parsed = parseSheetDice(text);
  if (!parsed.ok) throw new Error(`A sheet holds bad dice notation: ${parsed.problem}`);
  return parsed.expression;
}

/** Rolls dice written on a sheet. `success` is false only when they hold a comparison that failed. */
export function rollFormula(
  context: Context,
  fighter: Fighter,
  kind: 'hit' | 'damage' | 'healing' | 'ability',
  text: string,
  situation?: Modifier,
): { roll: Roll; success: boolean } {
  const secret = Boolean(fighter.hidden);
  const expression = parseFormula(withAttributes(text, fighter.sheet.attributes));
  const [result] = rollExpression(expression, (sides) => context.dice(sides, { secret, roller: fighter.id, kind }));
  const on = kind === 'hit' ? 'attack' : kind === 'damage' && kind;
  const modifiers = (on ? conditionModifiers(fighter, on) : []).concat(situation ?? []);
  if (on) spendRollConditions(fighter, on);
  const total = (result?.total ?? 0) + sum(modifiers);
  return {
    roll: {
      kind,
      dice: result?.dice ?? [],
      modifiers,
      total,
      expression: expression.source,
      ...(situation && { situation }),
      ...(secret && { secret }),
    },
    success: result?.success !== false,
  };
}
