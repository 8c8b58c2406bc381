import { oncePer } from '../../base/json.ts';
import { facesOf } from '../../dice/odds.ts';
import { conditionOf } from '../../encounter/conditions.ts';
import type { Outcome } from '../../encounter/events.ts';
import { fighterOf } from '../../encounter/fighters.ts';
import type { Menace, Scales, Tactics } from '../../encounter/tactics.ts';
import { sum, withConditions } from '../../encounter/rolls.ts';
import { attackModifiers, blastOf, weaponOf } from './attack.ts';
import { criticalMargin, type DefenceKind, metresPerTurn, sides, woundDamage } from './constants.ts';
import { resolve } from './defence.ts';
import { implantBonuses } from './modifiers.ts';
import { defenceBonus } from './odds.ts';
import type { Blow } from './schemas.ts';
import { carriedWeapons, scoreOf, type Sheet } from './sheet.ts';
import type { Fight, Fighter, SonsOfFreedom } from './types.ts';
import { effectsOf } from './weapons.ts';

const faces = facesOf(sides);
/** An attack against which every defence fails, to read off what a hit takes away. */
const sureHit = 1_000;
const lastResort = 0.001;
/** What each effect is worth, in turns of harm. They were set by playing the benchmark's match. */
const turnsWorth = { barred: 0.4, secondAttack: 0.4, edge: 0.15, shock: 0.15 };

const menace = oncePer((sheet: Sheet): Menace => {
  const weapons = carriedWeapons(sheet).map(effectsOf);
  const best = Math.max(
    0,
    ...weapons.map(({ attack, wounds, spent }) => (spent ? attack / 2 : attack) + (wounds ? 1 : 0)),
  );
  const isRanged = weapons.some(({ nearOnly }) => !nearOnly);
  return {
    damage: Math.max(0.3, (scoreOf(sheet, 'FOR') + best - 3) * 0.7),
    reach: isRanged ? Infinity : metresPerTurn + 3,
  };
});

/** The damage that a new wound will add over the rest of the fight. */
function bleeding(fight: Fight, victim: Fighter, { rounds }: Scales): number {
  const { wounds } = fight.houseRules;
  if (wounds === 'persist' && conditionOf(victim, 'wounded')) return 0;
  return woundDamage * (wounds === 'once' ? 1 : rounds);
}

/** What one way of defending is worth to the chooser, for any total of the attack. */
function worthOfDefence(
  fight: Fight,
  attacker: Fighter,
  victim: Fighter,
  blow: Blow,
  kind: DefenceKind,
  scales: Scales,
): (total: number) => number {
  const bonus = defenceBonus(fight, victim, blow, { with: kind });
  const { damage = 0, effects = [] }: Outcome = resolve(fight, victim, { ...blow, total: sureHit }, { with: kind }, 0);
  const left = scales.left(victim);
  const wound = effects.includes('wounded') ? bleeding(fight, victim, scales) : 0;
  const shock = effects.includes('shocked') ? -scales.idle(attacker, turnsWorth.shock) : 0;
  const barred = conditionOf(victim, 'barred') ? 0 : scales.idle(victim, turnsWorth.barred);
  const struck = barred - scales.idle(attacker, turnsWorth.edge);
  const countered =
    scales.idle(attacker, turnsWorth.barred) - scales.idle(victim, turnsWorth.secondAttack + turnsWorth.edge);
  return (total) => {
    let worth = 0;
    for (const face of faces) {
      const lead = total - face - bonus;
      const isCritical = !blow.blast && Math.abs(lead) >= criticalMargin;
      // After a failed dodge the die no longer counts.
      const dealt = Math.max(0, damage - sureHit + (kind === 'dodge' ? total : lead));
      if (lead <= 0) worth += isCritical ? countered : 0;
      else if (dealt >= left) worth += scales.harm(victim, dealt);
      else worth += scales.harm(victim, Math.min(left - 0.1, dealt + wound)) + shock + (isCritical ? struck : 0);
    }
    return worth / sides;
  };
}

/** Whether the attack's best roll gets anything past the worst roll of this defence. */
function getsPast(fight: Fight, victim: Fighter, blow: Blow, kind: DefenceKind): boolean {
  const defence = 1 + defenceBonus(fight, victim, blow, { with: kind });
  const { damage = 0, effects = [] }: Outcome = resolve(fight, victim, blow, { with: kind }, defence);
  return damage > 0 || effects.includes('wounded');
}

const defencesOf = (fight: Fight, victim: Fighter): DefenceKind[] => [
  'dodge',
  sum(implantBonuses(fight, victim, ['armAbsorb'])) > 0 ? 'absorb-arms' : 'absorb',
];

export const tactics: Tactics<SonsOfFreedom> = {
  menace,
  actions: () => 1,

  /** The victim sees the total, and then takes whichever defence suits them. */
  worth(fight, user, move, victim, { cover, near, opportunity }, scales) {
    if (move.type !== 'attack') return 0;
    const weapon = weaponOf(fight, user, move.with);
    const blast = !opportunity && blastOf(fight, weapon) ? true : undefined;
    const blow: Blow = { total: 0, weapon, near: near ?? move.range === 'near', cover: cover || undefined, blast };
    const bonus = sum(withConditions(user, 'attack', attackModifiers(fight, user, { ...move, target: victim.id })));
    const defences = defencesOf(fight, victim).map((kind) => worthOfDefence(fight, user, victim, blow, kind, scales));
    const suited = victim.side === user.side ? Math.max : Math.min;
    const worths = faces.map((face) => suited(...defences.map((each) => each(face + bonus))));
    const worth = worths.reduce((all, each) => all + each) / sides;
    // Fights are not won by waiting, so an attack that can hurt is made even when a counter is the likelier result.
    const luckiest = { ...blow, total: sides + bonus };
    const canHurt =
      victim.side !== user.side &&
      (worths.some((each) => each > 0) ||
        defencesOf(fight, victim).every((kind) => getsPast(fight, victim, luckiest, kind)));
    return canHurt ? Math.max(worth, 0) + lastResort * Math.exp(worth) : worth;
  },

  defence(fight, prompt, scales) {
    const [victim, attacker] = [fighterOf(fight, prompt.fighter), fighterOf(fight, prompt.other)];
    const [dodge = 'dodge', absorb = dodge] = defencesOf(fight, victim);
    const worth = (kind: DefenceKind): number =>
      prompt.kind === 'defence'
        ? worthOfDefence(fight, attacker, victim, prompt.blow, kind, scales)(prompt.blow.total)
        : 0;
    return { type: 'defend', with: worth(dodge) >= worth(absorb) ? dodge : absorb };
  },
};
