import type { Outcome } from '../../encounter/events.ts';
import { fighterOf, who } from '../../encounter/fighters.ts';
import { harm } from '../../encounter/health.ts';
import type { Modifier } from '../../encounter/model.ts';
import { roll, unlessZero } from '../../encounter/rolls.ts';
import { dexterity } from './attack.ts';
import { oweAction, reflexTakesAction } from './budget.ts';
import { coverBonus, defaultDifficulty, opportunityPenalty } from './constants.ts';
import { applyEffects } from './effects.ts';
import { rollFormula } from './formula.ts';
import type { Moves } from './moves.ts';
import type { Shot } from './schemas.ts';
import { armourValue } from './sheet.ts';
import type { Context, Fighter, Prompt } from './types.ts';

const armourProficiency = ({ sheet }: Fighter): Modifier[] =>
  unlessZero('armour-proficiency', sheet.armour.proficiency);

export const reflexModifiers = (
  defender: Fighter,
  { opportunity, cover }: Pick<Shot, 'opportunity' | 'cover'> = {},
): Modifier[] => [
  ...armourProficiency(defender),
  dexterity(defender),
  ...unlessZero('opportunity', opportunity ? opportunityPenalty : 0),
  ...unlessZero('cover', cover ? coverBonus : 0),
];

export const fortitudeModifiers = (defender: Fighter): Modifier[] => [
  ...armourProficiency(defender),
  { kind: 'constitution', value: defender.sheet.attributes.CON },
];

export const wearsArmour = ({ sheet }: Fighter): boolean => sheet.armour.kind !== 'none';

/** Armour never takes the last point of damage. */
export const afterArmour = (defender: Fighter, damage: number): number =>
  Math.max(Math.min(1, damage), damage - armourValue(defender.sheet));

function rollHit(context: Context, attacker: Fighter, defender: Fighter, shot: Shot): Outcome {
  const damageRoll = rollFormula(context, attacker, 'damage', shot.damage ?? '0').roll;
  const rolled = Math.max(0, damageRoll.total);
  if (!wearsArmour(defender) || !shot.damage) return { hit: true, damage: rolled, damageRoll };

  const against = context.fight.houseRules.fortitude === 'attack' ? shot.total : defaultDifficulty;
  const fortitude = roll(context, defender, { kind: 'fortitude', on: 'test', modifiers: fortitudeModifiers(defender) });
  const success = fortitude.total >= against;
  const damage = success ? afterArmour(defender, rolled) : rolled;
  const { sheet } = defender;
  const kind = `armour-${sheet.armour.kind}` as const;
  const armour: Modifier = success
    ? { kind, value: damage - rolled }
    : { kind, value: 0 - armourValue(sheet), cancelled: 'fortitude' };
  return { hit: true, damage, damageRoll, save: { roll: fortitude, against, success }, soak: [armour] };
}

/** The defender's one tap settles Reflex, damage and Fortitude. */
export function defend(context: Context, prompt: Extract<Prompt, { kind: 'defence' }>, move: Moves['defend']): void {
  const { fight } = context;
  const { shot, exchange = 0 } = prompt;
  const [attacker, defender] = [fighterOf(fight, prompt.other), fighterOf(fight, prompt.fighter)];
  const modifiers = reflexModifiers(defender, shot);
  const reflex =
    move.with === 'reflex' ? roll(context, defender, { kind: 'reflex', on: 'defence', modifiers }) : undefined;
  if (reflex && reflexTakesAction(fight, shot)) oweAction(context, defender);

  const outcome = !reflex || shot.total > reflex.total ? rollHit(context, attacker, defender, shot) : { hit: false };
  context.emit({
    type: 'defended',
    exchange,
    who: who(defender),
    target: who(attacker),
    against: shot.total,
    text: move.narration || undefined,
    roll: reflex,
    outcome,
  });
  harm(context.rules, defender, outcome.damage ?? 0);
  if (!outcome.hit || !shot.effects) return;
  const { healing } = shot.effects;
  // A roll has to be shown by an event of its own.
  const healed = healing ? rollFormula(context, attacker, 'healing', healing).roll : undefined;
  if (healed) {
    context.emit({ type: 'acted', deed: 'healed', who: who(attacker), target: who(defender), rolls: [healed] });
  }
  applyEffects(context, defender, shot.effects, { healing: healed });
}
