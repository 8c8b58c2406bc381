import { chanceToBeat, chanceToReach, facesOf } from '../../dice/odds.ts';
import { oddsOf } from '../../encounter/attacks.ts';
import type { Outcome } from '../../encounter/events.ts';
import { isKnown } from '../../encounter/fighters.ts';
import { sum, withConditions } from '../../encounter/rolls.ts';
import type { Preview } from '../../encounter/ruleset.ts';
import { attackModifiers, blowOn, impactOn, situationOf } from './attack.ts';
import { type DefenceKind, defences, sides } from './constants.ts';
import { type Defence, defenceModifiers, resolve } from './defence.ts';
import { runningModifiers } from './flee.ts';
import { declarable, testModifiers } from './modifiers.ts';
import type { Moves } from './moves.ts';
import type { Blow } from './schemas.ts';
import type { Fight, Fighter, Move, Prompt } from './types.ts';

export const defenceBonus = (fight: Fight, defender: Fighter, blow: Blow, defence: Defence): number =>
  sum(withConditions(defender, 'defence', defenceModifiers(fight, defender, blow, defence)));

/** What each face of the defender's die would bring. */
function outcomes(fight: Fight, defender: Fighter, blow: Blow, defence: Defence): Outcome[] {
  const bonus = defenceBonus(fight, defender, blow, defence);
  return facesOf(sides).map((face) => resolve(fight, defender, blow, defence, face + bonus));
}

/** A lasting effect or a critical weighs as much as a point of damage. */
const costOf = ({ damage = 0, effects = [], critical }: Outcome): number =>
  damage + effects.length + (critical === 'attacker' ? 1 : 0) - (critical === 'defender' ? 1 : 0);

export function betterDefence(fight: Fight, defender: Fighter, blow: Blow): DefenceKind {
  const cost = (kind: DefenceKind): number =>
    outcomes(fight, defender, blow, { with: kind }).reduce((total, outcome) => total + costOf(outcome), 0);
  const costs = defences.map(cost);
  return defences[costs.indexOf(Math.min(...costs))] ?? 'dodge';
}

function previewDefence(fight: Fight, defender: Fighter, blow: Blow, move: Defence): Preview {
  const modifiers = withConditions(defender, 'defence', defenceModifiers(fight, defender, blow, move));
  const hits = outcomes(fight, defender, blow, move).filter(({ hit }) => hit);
  const damages = hits.map(({ damage = 0 }) => damage);
  const criticalChance = hits.filter(({ critical }) => critical).length / sides;
  return {
    kind: move.with,
    sides,
    modifiers,
    declarable: declarable(modifiers),
    ...chanceToReach(sides, sum(modifiers), blow.total),
    risk: hits[0] && {
      min: Math.min(...damages),
      max: Math.max(...damages),
      effects: hits[0].effects ?? [],
      criticalChance,
    },
  };
}

/** The chance to hit supposes that the target picks the defence most likely to hold. */
function previewAttack(fight: Fight, attacker: Fighter, move: Moves['attack'], inTurn: boolean): Preview {
  const modifiers = withConditions(attacker, 'attack', attackModifiers(fight, attacker, move)).concat(
    situationOf(move) ?? [],
  );
  const impact = impactOn<Fight['fighters'][string]>(fight, attacker, move, inTurn);
  const odds = oddsOf(attacker, impact, (victim) => {
    if (!isKnown(victim)) return undefined;
    const blow = blowOn(fight, attacker, move, impact, victim);
    const best = Math.max(...defences.map((kind) => defenceBonus(fight, victim, blow, { with: kind })));
    return chanceToBeat(sides, sum(modifiers), best);
  });
  return { kind: 'attack', sides, modifiers, declarable: declarable(modifiers), ...odds };
}

export function preview(fight: Fight, prompt: Prompt, move: Move): Preview | null {
  const fighter = fight.fighters[prompt.fighter];
  if (!isKnown(fighter)) return null;
  if (move.type === 'attack') return previewAttack(fight, fighter, move, prompt.kind === 'turn');
  if (move.type === 'defend' && prompt.kind === 'defence') return previewDefence(fight, fighter, prompt.blow, move);
  if (move.type === 'testDeed') {
    const modifiers = withConditions(fighter, 'test', testModifiers(fight, fighter, move.check.attribute));
    return { kind: 'test', sides, modifiers, ...chanceToReach(sides, sum(modifiers), move.difficulty) };
  }
  if (move.type !== 'flee' && move.type !== 'chase') return null;
  const modifiers = withConditions(fighter, 'test', runningModifiers(fight, fighter));
  const odds = prompt.kind === 'chase' && chanceToReach(sides, sum(modifiers), prompt.against);
  return { kind: move.type, sides, modifiers, ...odds };
}
