import type { CancelReason, Term } from '../base/keys.ts';
import { conditionModifiers, spendRollConditions } from './conditions.ts';
import type { Fighter, FighterView, Modifier, Roll, RollClass } from './model.ts';
import type { Context } from './ruleset.ts';

export const sum = (modifiers: Modifier[]): number =>
  modifiers.reduce((total, { value, cancelled }) => (cancelled ? total : total + value), 0);

/** A bonus that is worth a line only when it is not zero. */
export const unlessZero = (kind: Term, value: number): Modifier[] => (value ? [{ kind, value }] : []);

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
  secret?: boolean;
}

/** Rolls the rule set's die. A hidden fighter always rolls in secret. */
export function roll(context: Context, fighter: Fighter, request: RollRequest): Roll {
  const { kind, on } = request;
  const { sides } = context.rules;
  const secret = Boolean(request.secret || fighter.hidden);
  const modifiers = withConditions(fighter, on, request.modifiers);
  spendRollConditions(fighter, on);
  const face = context.dice(sides, { secret, roller: fighter.id, kind });
  const rolled: Roll = { kind, dice: [[sides, face]], modifiers, total: face + sum(modifiers) };
  if (secret) rolled.secret = true;
  return rolled;
}
