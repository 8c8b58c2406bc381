import type { CancelReason, Term } from '../base/keys.ts';
import { conditionModifiers, spendRollConditions } from './conditions.ts';
import type { Fighter, FighterView, Modifier, Roll, RollClass, Situation } from './model.ts';
import type { Context } from './ruleset.ts';

export const sum = (modifiers: Modifier[]): number =>
  modifiers.reduce((total, { value, cancelled }) => (cancelled ? total : total + value), 0);

/** A bonus that is worth a line only when it is not zero. */
export const unlessZero = (kind: Term, value: number): Modifier[] => (value ? [{ kind, value }] : []);

export const mostSituation = 20;

/** What an attacker claims, as a modifier that is named by its reason. */
export const claimed = (kind: Term, situation: Situation | undefined): Modifier | undefined =>
  situation && { kind, name: situation.reason, value: situation.value };

export const cancelIf = (modifier: Modifier, reason: CancelReason | false | undefined): Modifier =>
  reason && !modifier.cancelled ? { ...modifier, cancelled: reason } : modifier;

/** The rule's modifiers, then those that the fighter's conditions add to this class of roll. */
export const withConditions = (fighter: FighterView, on: RollClass, modifiers: Modifier[]): Modifier[] => [
  ...modifiers,
  ...conditionModifiers(fighter, on),
];

export interface RollRequest {
  kind: Term;
  on: RollClass;
  modifiers: Modifier[];
  /** Added after all the others. */
  situation?: Modifier;
  secret?: boolean;
}

/** Rolls the rule set's die. A hidden fighter always rolls in secret. */
export function roll(context: Context, fighter: Fighter, request: RollRequest): Roll {
  const { kind, on, situation } = request;
  const { sides } = context.rules;
  const secret = Boolean(request.secret || fighter.hidden);
  const modifiers = withConditions(fighter, on, request.modifiers).concat(situation ?? []);
  spendRollConditions(fighter, on);
  const face = context.dice(sides, { secret, roller: fighter.id, kind });
  const rolled: Roll = { kind, dice: [[sides, face]], modifiers, total: face + sum(modifiers) };
  if (situation) rolled.situation = situation;
  if (secret) rolled.secret = true;
  return rolled;
}
