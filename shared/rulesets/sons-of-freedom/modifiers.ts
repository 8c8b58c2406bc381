import { conditionOf, labelOf } from '../../encounter/conditions.ts';
import type { Modifier } from '../../encounter/model.ts';
import { cancelIf } from '../../encounter/rolls.ts';
import { shockPenalty } from './constants.ts';
import { type Fitted, fittedOn, type ImplantBonuses, implantKey, isImplant } from './implants.ts';
import { type Attribute, scoreOf } from './sheet.ts';
import type { Fight, Fighter } from './types.ts';

/** In the Mundus, INT stands in for the body, and there are no weapons or implants. */
export const inMundus = ({ mode, phase }: Fight): boolean => mode === 'mundus' && phase !== 'over';

export const implantsOf = (fight: Fight, fighter: Fighter): Fitted[] =>
  inMundus(fight) ? [] : fittedOn(fighter.sheet);

export function attribute(fight: Fight, fighter: Fighter, wanted: Attribute): Modifier[] {
  const kind = inMundus(fight) && wanted !== 'CAR' ? 'INT' : wanted;
  const shocked = (kind === 'AGI' || kind === 'RES') && conditionOf(fighter, 'shocked');
  const score = { kind, value: scoreOf(fighter.sheet, kind) };
  return shocked ? [score, { kind: 'shocked', value: shockPenalty }] : [score];
}

/** Every implant that gives one of these bonuses. */
export function implantBonuses(
  fight: Fight,
  fighter: Fighter,
  bonuses: (keyof ImplantBonuses | false | undefined)[],
  undeclared: string[] = [],
): Modifier[] {
  const fitted = implantsOf(fight, fighter);
  const modifiers: Modifier[] = [];
  for (const bonus of bonuses) {
    for (const implant of fitted) {
      const value = bonus && implant[bonus];
      if (!value) continue;
      const tooEarly = bonus === 'alertness' && !fight.memo.attackResolved;
      const reason = tooEarly ? 'first-attack' : undeclared.includes(implantKey(implant)) && 'undeclared';
      modifiers.push(cancelIf({ ...labelOf(implant), value }, reason));
    }
  }
  return modifiers;
}

export const testModifiers = (fight: Fight, fighter: Fighter, tested: Attribute): Modifier[] => [
  ...attribute(fight, fighter, tested),
  ...implantBonuses(fight, fighter, [tested === 'INT' && 'intTests']),
];

/** The implants among these modifiers that the player may tick or untick. */
export const declarable = (modifiers: Modifier[]): string[] => [
  ...new Set(
    modifiers
      .filter((each) => (isImplant(each.kind) || each.kind === 'implant') && each.cancelled !== 'first-attack')
      .map(implantKey),
  ),
];
