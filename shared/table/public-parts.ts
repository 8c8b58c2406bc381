// What players see of the parts that events and views have in common.
import type { EveryField } from '../base/json.ts';
import type { Outcome, Who } from '../encounter/events.ts';
import type { Condition, Fight, FighterId, Roll } from '../encounter/model.ts';

export interface Secrets {
  /** Players do not know that this fighter exists. */
  isHidden(id: FighterId): boolean;
  /** Players see this fighter, but not their numbers. */
  isVeiled(id: FighterId): boolean;
}

export const secretsOf = ({ fighters }: Fight): Secrets => ({
  isHidden: (id) => fighters[id]?.hidden === true,
  isVeiled: (id) => fighters[id]?.veiled === true,
});

export const publicWho = ({ id, name, side }: Who): EveryField<Who> => ({ id, name, side });

/** Faces and totals stay public; what was added to them does not, but for what the roller claimed. */
export const bareRoll = ({ kind, dice, situation, total, secret }: Roll): EveryField<Roll> => ({
  kind,
  dice,
  situation,
  total,
  secret,
  modifiers: undefined,
  expression: undefined,
});

/** The reason for a cancelled bonus can be something on the target's sheet. */
export const withoutReasons = (roll: Roll): Roll => ({
  ...roll,
  modifiers: roll.modifiers?.map((each) => (each.cancelled ? { ...each, cancelled: 'unsaid' } : each)),
});

type Save = NonNullable<Outcome['save']>;
const bareSave = ({ roll, against, success }: Save): EveryField<Save> => ({ roll: bareRoll(roll), against, success });

type Countdown = NonNullable<Condition['countdown']>;
const publicCountdown = ({ fighter, turns, running }: Countdown): EveryField<Countdown> => ({
  fighter,
  turns,
  running,
});

export function publicOutcome(outcome: Outcome, veiled: { defender: boolean; attacker: boolean }): EveryField<Outcome> {
  const { hit, critical, effects, damage, soak, damageRoll, save } = outcome;
  return {
    hit,
    critical,
    effects,
    damage: veiled.defender ? undefined : damage,
    soak: veiled.defender ? undefined : soak,
    damageRoll: damageRoll && veiled.attacker ? bareRoll(damageRoll) : damageRoll,
    save: save && veiled.defender ? bareSave(save) : save,
  };
}

export function publicCondition(
  { id, kind, name, until, countdown, modifiers, damagePerTurn, stacks }: Condition,
  veiled: boolean,
  isVisible: (id: FighterId) => boolean,
): EveryField<Condition> {
  return {
    id,
    kind,
    name: name || undefined,
    until,
    countdown: countdown && isVisible(countdown.fighter) ? publicCountdown(countdown) : undefined,
    modifiers: veiled ? undefined : modifiers,
    damagePerTurn: veiled ? undefined : damagePerTurn,
    stacks: veiled ? undefined : stacks,
  };
}
