import { plain } from '../../encounter/drafts.ts';
import type { Outcome } from '../../encounter/events.ts';
import { fighterOf, who } from '../../encounter/fighters.ts';
import { harm } from '../../encounter/health.ts';
import type { Modifier } from '../../encounter/model.ts';
import { roll } from '../../encounter/rolls.ts';
import { dexterity } from './attack.ts';
import { oweAction, reflexTakesAction } from './budget.ts';
import { rollFormula } from './formula.ts';
import type { Moves } from './moves.ts';
import { defaultDifficulty, opportunityPenalty } from './numbers.ts';
import { armourValue } from './sheet.ts';
import type { Context, Fighter, Prompt, Shot } from './types.ts';

function armourProficiency({ sheet }: Fighter): Modifier[] {
  const { proficiency } = plain(sheet).armour;
  return proficiency ? [{ kind: 'armour-proficiency', value: proficiency }] : [];
}

export const reflexModifiers = (defender: Fighter, opportunity: boolean | undefined): Modifier[] => [
  ...armourProficiency(defender),
  dexterity(defender),
  ...(opportunity ? [{ kind: 'opportunity', value: opportunityPenalty }] : []),
];

export const fortitudeModifiers = (defender: Fighter): Modifier[] => [
  ...armourProficiency(defender),
  { kind: 'constitution', value: plain(defender.sheet).attributes.CON },
];

export const wearsArmour = ({ sheet }: Fighter): boolean => plain(sheet).armour.kind !== 'none';

/** Armour never takes the last point of damage. */
export const afterArmour = (defender: Fighter, damage: number): number =>
  Math.max(Math.min(1, damage), damage - armourValue(plain(defender.sheet)));

function rollHit(context: Context, attacker: Fighter, defender: Fighter, shot: Shot): Outcome {
  const damageRoll = rollFormula(context, attacker, 'damage', shot.damage ?? '0').roll;
  const rolled = Math.max(0, damageRoll.total);
  if (!wearsArmour(defender)) return { hit: true, damage: rolled, damageRoll };

  const against = context.fight.houseRules.fortitude === 'attack' ? shot.total : defaultDifficulty;
  const fortitude = roll(context, defender, { kind: 'fortitude', on: 'test', modifiers: fortitudeModifiers(defender) });
  const success = fortitude.total >= against;
  const damage = success ? afterArmour(defender, rolled) : rolled;
  const sheet = plain(defender.sheet);
  const kind = `armour-${sheet.armour.kind}`;
  const armour = success
    ? { kind, value: damage - rolled }
    : { kind, value: 0 - armourValue(sheet), cancelled: 'fortitude' };
  return { hit: true, damage, damageRoll, save: { roll: fortitude, against, success }, soak: [armour] };
}

/** The defender's one tap settles Reflex, damage and Fortitude. */
export function defend(context: Context, prompt: Extract<Prompt, { kind: 'defence' }>, move: Moves['defend']): void {
  const { fight } = context;
  const { shot, exchange = 0 } = prompt;
  const [attacker, defender] = [fighterOf(fight, prompt.other), fighterOf(fight, prompt.fighter)];
  const modifiers = reflexModifiers(defender, shot.opportunity);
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
}
