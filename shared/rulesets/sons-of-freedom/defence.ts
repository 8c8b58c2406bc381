import { labelOf } from '../../encounter/conditions.ts';
import type { Outcome } from '../../encounter/events.ts';
import type { Modifier } from '../../encounter/model.ts';
import { cancelIf, sum, unlessZero } from '../../encounter/rolls.ts';
import { isStopped } from './attack.ts';
import { blowEffects, coverBonus } from './constants.ts';
import { criticalOf } from './criticals.ts';
import { attribute, implantBonuses } from './modifiers.ts';
import type { Moves } from './moves.ts';
import type { Blow } from './schemas.ts';
import type { Fight, Fighter } from './types.ts';
import { effectsOf, pointBlank } from './weapons.ts';

export type Defence = Pick<Moves['defend'], 'with' | 'without'>;

/** What the weapon gives the target: to the dodge, or to RES if hit. */
function fromWeapon(blow: Blow, to: 'dodge' | 'soak', stopped = false): Modifier[] {
  const effects = effectsOf(blow.weapon);
  const value = effects[to];
  const close = cancelIf({ kind: 'point-blank', value: pointBlank[to] }, stopped && 'bulletproof');
  return [...(value ? [{ value, ...labelOf(blow.weapon) }] : []), ...(effects.pointBlank && blow.near ? [close] : [])];
}

const resistance = (fight: Fight, defender: Fighter, defence: Defence): Modifier[] => [
  ...attribute(fight, defender, 'RES'),
  ...implantBonuses(fight, defender, ['resistance', defence.with === 'absorb-arms' && 'armAbsorb'], defence.without),
];

export function defenceModifiers(fight: Fight, defender: Fighter, blow: Blow, defence: Defence): Modifier[] {
  if (defence.with !== 'dodge') return resistance(fight, defender, defence);
  return [
    ...attribute(fight, defender, 'AGI'),
    ...implantBonuses(fight, defender, ['dodge', 'alertness'], defence.without),
    ...fromWeapon(blow, 'dodge'),
    ...unlessZero('cover', blow.cover ? coverBonus : 0),
  ];
}

/** Works out what a blow does against a defence that came to `total`, and changes nothing. */
export function resolve(fight: Fight, defender: Fighter, blow: Blow, defence: Defence, total: number): Outcome {
  const critical = blow.blast ? undefined : criticalOf(blow.total, total);
  if (blow.total <= total) return { hit: false, critical };

  const stopped = isStopped(fight, blow.weapon, defender);
  // After a failed dodge the die went to AGI, so RES stands alone.
  const standsAgainst: Modifier[] =
    defence.with === 'dodge' ? resistance(fight, defender, defence) : [{ kind: 'absorb', value: total }];
  const soak = [...standsAgainst, ...fromWeapon(blow, 'soak', stopped)].map((each) => ({
    ...each,
    value: 0 - each.value,
  }));
  const { wounds, shocks } = effectsOf(blow.weapon);
  const effects = blowEffects.filter((kind) => (kind === 'wounded' ? wounds && !stopped : shocks));
  return {
    hit: true,
    critical,
    damage: Math.max(0, blow.total + sum(soak)),
    soak,
    ...(effects.length > 0 && { effects }),
  };
}
