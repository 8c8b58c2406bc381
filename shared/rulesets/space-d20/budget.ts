import type { RefusalCode } from '../../base/keys.ts';
import { diceIn } from '../../dice/expression.ts';
import { addCondition, conditionOf } from '../../encounter/conditions.ts';
import type { FighterView } from '../../encounter/model.ts';
import { standardActions } from './constants.ts';
import { parseFormula } from './formula.ts';
import type { Shot } from './schemas.ts';
import { type Cost, isAttack, speedOf } from './sheet.ts';
import type { Context, Fight, Fighter, Move, Turn } from './types.ts';

const actionsOwed = (fighter: FighterView): number => conditionOf(fighter, 'reflex-spent')?.stacks ?? 0;

export function beginTurn(fighter: Fighter): Pick<Turn, 'left' | 'memo'> {
  const speed = speedOf(fighter.sheet);
  return { left: { standard: standardActions - actionsOwed(fighter), metres: speed }, memo: { speed } };
}

/** Why the turn cannot pay this cost, if it cannot. */
export function cannotPay({ left, memo }: Turn, cost: Cost): RefusalCode | false {
  const { standard = 0, metres = 0 } = left;
  const moved = metres < memo.speed;
  if (cost === 'standard') return standard === 0 && 'no-standard-action';
  if (cost === 'movement') return (moved || metres === 0) && 'movement-spent';
  return cost === 'full' && (moved || standard < standardActions) && 'not-a-whole-turn';
}

export function pay({ left, memo }: Turn, cost: Cost): void {
  if (cost === 'standard') left.standard = (left.standard ?? 0) - 1;
  if (cost === 'movement' || cost === 'full') left.metres = 0;
  if (cost === 'full') {
    left.standard = 0;
    memo.full = true;
  }
}

export const reflexTakesAction = (fight: Fight, shot: Shot): boolean =>
  fight.houseRules.reflex === 'action' && !shot.opportunity;

export const hasReflexLeft = (fighter: FighterView): boolean => actionsOwed(fighter) < standardActions;

/** The action comes out of the next turn that the defender takes. */
export function oweAction(context: Context, defender: Fighter): void {
  const countdown = { fighter: defender.id, turns: 1 };
  addCondition(context, defender, { kind: 'reflex-spent', stacks: actionsOwed(defender) + 1, countdown });
}

/** A free action that rolls no dice. */
export function isFree({ sheet }: Fighter, move: Move): boolean {
  if (move.type === 'act') return move.cost === 'free';
  const ability = move.type === 'use' ? sheet.abilities[move.ability] : undefined;
  if (ability?.cost !== 'free' || isAttack(ability)) return false;
  return ![ability.roll, ability.damage, ability.healing].some((text) => text && diceIn(parseFormula(text).term) > 0);
}
