import { chanceToBeat, chanceToReach, rangeOf } from '../../dice/odds.ts';
import { oddsOf } from '../../encounter/attacks.ts';
import { conditionModifiers } from '../../encounter/conditions.ts';
import { isKnown } from '../../encounter/fighters.ts';
import type { Modifier, Situation } from '../../encounter/model.ts';
import { type Aim, type Impact, impactOf, isCovered } from '../../encounter/places.ts';
import { sum, withConditions } from '../../encounter/rolls.ts';
import type { Preview } from '../../encounter/ruleset.ts';
import { dexterity, hitModifiers, situationOf, weaponOf } from './attack.ts';
import { hasReflexLeft } from './budget.ts';
import { sides } from './constants.ts';
import { afterArmour, reflexModifiers, wearsArmour } from './defence.ts';
import { parseFormula } from './formula.ts';
import type { Moves } from './moves.ts';
import type { Shot } from './schemas.ts';
import { isAttack } from './sheet.ts';
import { testTerms } from './skills.ts';
import type { Fight, Fighter, Move, Prompt } from './types.ts';

export const reflexOf = (defender: Fighter, shot: Pick<Shot, 'opportunity' | 'cover'>): Modifier[] =>
  withConditions(defender, 'defence', reflexModifiers(defender, shot));

/** `modifiers` are left out for an ability with dice of its own, whose odds are not worked out. */
function previewStrike(
  fight: Fight,
  attacker: Fighter,
  impact: Impact<Fight['fighters'][string]>,
  modifiers: Modifier[] | undefined,
  situation: Modifier | undefined,
  opportunity?: true,
): Preview {
  const all = modifiers && withConditions(attacker, 'attack', modifiers).concat(situation ?? []);
  const odds = oddsOf(attacker, impact, (victim) => {
    if (!all || !isKnown(victim)) return undefined;
    const cover = isCovered(fight, impact.from, victim) || undefined;
    const beats = chanceToBeat(sides, sum(all), sum(reflexOf(victim, { opportunity, cover })));
    return opportunity || hasReflexLeft(victim) ? beats : 1;
  });
  return { kind: 'hit', sides: all ? sides : 0, modifiers: all ?? [], ...odds };
}

function previewAttack(
  fight: Fight,
  by: string,
  move: Aim & { weapon: number; situation?: Situation },
  opportunity?: true,
): Preview | null {
  const attacker = fight.fighters[by];
  if (!isKnown(attacker)) return null;
  const weapon = weaponOf(attacker, move.weapon);
  const impact = impactOf(fight, attacker, move, opportunity ? undefined : weapon.blast);
  return previewStrike(fight, attacker, impact, hitModifiers(attacker, weapon), situationOf(move), opportunity);
}

function previewAbility(fight: Fight, user: Fighter, move: Moves['use']): Preview | null {
  const ability = user.sheet.abilities[move.ability];
  if (!ability || !isAttack(ability)) return null;
  return previewStrike(
    fight,
    user,
    impactOf(fight, user, move, ability.blast),
    ability.roll ? undefined : [dexterity(user)],
    situationOf(move),
  );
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
  if (move.type === 'attack') return previewAttack(fight, prompt.fighter, move, prompt.kind !== 'turn' || undefined);
  if (move.type === 'ambush') return previewAttack(fight, move.by, { ...move, target: prompt.fighter }, true);
  const fighter = fight.fighters[prompt.fighter];
  if (!isKnown(fighter)) return null;
  if (move.type === 'act' && move.check) {
    const { modifiers, on = 'test' } = testTerms(fighter, move.check);
    return { kind: 'test', sides, modifiers: withConditions(fighter, on, modifiers) };
  }
  if (move.type === 'use') return previewAbility(fight, fighter, move);
  if (move.type !== 'defend' || prompt.kind !== 'defence') return null;
  const risk = riskOf(fight, prompt, fighter);
  if (move.with === 'nothing') return { kind: 'no-defence', sides: 0, modifiers: [], chance: 0, risk };
  const modifiers = reflexOf(fighter, prompt.shot);
  return { kind: 'reflex', sides, modifiers, ...chanceToReach(sides, sum(modifiers), prompt.shot.total), risk };
}
