import { chanceToBeat, chanceToReach, rangeOf } from '../../dice/odds.ts';
import { conditionModifiers } from '../../encounter/conditions.ts';
import { isKnown } from '../../encounter/fighters.ts';
import type { Modifier } from '../../encounter/model.ts';
import { sum, withConditions } from '../../encounter/rolls.ts';
import type { Preview } from '../../encounter/ruleset.ts';
import { hitModifiers, weaponOf } from './attack.ts';
import { hasReflexLeft } from './budget.ts';
import { sides } from './constants.ts';
import { afterArmour, reflexModifiers, wearsArmour } from './defence.ts';
import { parseFormula } from './formula.ts';
import type { Fight, Fighter, Move, Prompt } from './types.ts';

const reflexOf = (defender: Fighter, opportunity: boolean | undefined): Modifier[] =>
  withConditions(defender, 'defence', reflexModifiers(defender, opportunity));

function previewAttack(
  fight: Fight,
  attacker: string,
  target: string,
  weapon: number,
  opportunity: boolean,
): Preview | null {
  const [shooter, defender] = [fight.fighters[attacker], fight.fighters[target]];
  if (!isKnown(shooter)) return null;
  const modifiers = withConditions(shooter, 'attack', hitModifiers(shooter, weaponOf(shooter, weapon)));
  if (!isKnown(defender)) return { kind: 'hit', sides, modifiers };
  const beats = chanceToBeat(sides, sum(modifiers), sum(reflexOf(defender, opportunity)));
  return { kind: 'hit', sides, modifiers, chance: opportunity || hasReflexLeft(defender) ? beats : 1 };
}

function riskOf(
  fight: Fight,
  { shot, other = '' }: Extract<Prompt, { kind: 'defence' }>,
  defender: Fighter,
): Preview['risk'] {
  const attacker = fight.fighters[other];
  if (!shot.damage || !attacker) return undefined;
  const extra = sum(conditionModifiers(attacker, 'damage'));
  const { min, max } = rangeOf(parseFormula(shot.damage));
  const least = Math.max(0, min + extra);
  return {
    min: wearsArmour(defender) ? afterArmour(defender, least) : least,
    max: max === null ? null : Math.max(0, max + extra),
    effects: [],
  };
}

export function preview(fight: Fight, prompt: Prompt, move: Move): Preview | null {
  if (move.type === 'attack')
    return previewAttack(fight, prompt.fighter, move.target, move.weapon, prompt.kind !== 'turn');
  if (move.type === 'ambush') return previewAttack(fight, move.by, prompt.fighter, move.weapon, true);
  const defender = fight.fighters[prompt.fighter];
  if (move.type !== 'defend' || prompt.kind !== 'defence' || !isKnown(defender)) return null;
  const risk = riskOf(fight, prompt, defender);
  if (move.with === 'nothing') return { kind: 'no-defence', sides: 0, modifiers: [], chance: 0, risk };
  const modifiers = reflexOf(defender, prompt.shot.opportunity);
  return { kind: 'reflex', sides, modifiers, ...chanceToReach(sides, sum(modifiers), prompt.shot.total), risk };
}
