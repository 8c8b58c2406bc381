import { oncePer } from '../../base/json.ts';
import { rollExpression } from '../../dice/evaluate.ts';
import { diceIn } from '../../dice/expression.ts';
import { chanceToBeat, chanceToReach } from '../../dice/odds.ts';
import { seededDraw } from '../../dice/seeded.ts';
import { conditionModifiers } from '../../encounter/conditions.ts';
import { fighterOf } from '../../encounter/fighters.ts';
import { sum, withConditions } from '../../encounter/rolls.ts';
import type { Menace, Scales, Stance, Tactics } from '../../encounter/tactics.ts';
import { dexterity, hitModifiers, weaponOf } from './attack.ts';
import { withAttributes } from './attribute-terms.ts';
import { hasReflexLeft, isFree, reflexTakesAction } from './budget.ts';
import { defaultDifficulty, sides, standardActions } from './constants.ts';
import { afterArmour, fortitudeModifiers, wearsArmour } from './defence.ts';
import { parseFormula } from './formula.ts';
import { reflexOf } from './odds.ts';
import { type Ability, isAttack, type Sheet, speedOf, weaponsOf } from './sheet.ts';
import type { Fight, Fighter, SpaceD20 } from './types.ts';

/** What dice notation tends to give: some of its totals, from the lowest up, and how often its comparison holds. */
interface Spread {
  totals: number[];
  succeeds: number;
}

const spreads = new Map<string, Spread>();
const sampling = { dice: 600, rolls: 240, totals: 12, remembered: 500 };

/** Notation can be anything, so it is sampled, with dice of the computer's own that have nothing to do with the table's. */
function spreadOf(text: string, { attributes }: Sheet): Spread {
  const notation = /[a-z]{3}/i.test(text) ? withAttributes(text, attributes) : text;
  const known = spreads.get(notation);
  if (known) return known;
  const [expression, draw] = [parseFormula(notation), seededDraw(1)];
  const count = Math.max(1, Math.min(sampling.rolls, Math.floor(sampling.dice / diceIn(expression.term))));
  const results = Array.from({ length: count }, () => rollExpression(expression, draw)).flat();
  const sorted = results
    .filter(({ success }) => success !== false)
    .map(({ total }) => total)
    .sort((a, b) => a - b);
  const totals = Array.from(
    { length: sampling.totals },
    (_, index) => sorted[Math.floor(((index + 0.5) * sorted.length) / sampling.totals)] ?? 0,
  );
  if (spreads.size >= sampling.remembered) spreads.clear();
  const spread = { totals, succeeds: sorted.length / count };
  spreads.set(notation, spread);
  return spread;
}

const meanOver = ({ totals }: Spread, value: (total: number) => number): number =>
  totals.reduce((all, total) => all + value(total), 0) / totals.length;

/** A typical Reflex bonus. */
const usualReflex = 2;

const menace = oncePer((sheet: Sheet): Menace => {
  const weapons = weaponsOf(sheet);
  const damages = weapons.map(
    ({ proficiency, damage }) =>
      chanceToBeat(sides, proficiency + sheet.attributes.DES, usualReflex) *
      meanOver(spreadOf(damage, sheet), (total) => Math.max(0, total)),
  );
  const range = Math.max(...weapons.map(({ range = Infinity }) => (range === 'melee' ? 3 : range)));
  return { damage: Math.max(0.1, standardActions * Math.max(...damages)), reach: range + speedOf(sheet) };
});

/** A hit's damage, which armour may lessen. */
function hitWorth(user: Fighter, victim: Fighter, damage: string, scales: Scales): number {
  const extra = sum(conditionModifiers(user, 'damage'));
  const holds = wearsArmour(victim)
    ? chanceToReach(sides, sum(fortitudeModifiers(victim)), defaultDifficulty).chance
    : 0;
  return meanOver(spreadOf(damage, user.sheet), (total) => {
    const rolled = Math.max(0, total + extra);
    return (
      (1 - holds) * scales.harm(victim, rolled) + (holds && holds * scales.harm(victim, afterArmour(victim, rolled)))
    );
  });
}

/** Each point on a d20 that hits half the time is a tenth of what it does. */
const sharePerPoint = 0.1;

function conditionWorth(
  { name, modifiers, damagePerTurn, turns }: NonNullable<Ability['condition']>,
  victim: Fighter,
  scales: Scales,
): number {
  if (victim.conditions.some((each) => each.name === name)) return 0;
  const lasts = Math.min(turns ?? Infinity, scales.rounds);
  const points = modifiers.reduce(
    (all, { on, value }) => all + (on === 'test' || on === 'initiative' ? 0 : on === 'any' ? 2 * value : value),
    0,
  );
  const ticks =
    damagePerTurn > 0 ? scales.harm(victim, damagePerTurn * lasts) : scales.heal(victim, -damagePerTurn * lasts);
  return ticks + scales.idle(victim, Math.max(-1, Math.min(1, -points * sharePerPoint)) * lasts);
}

const reflexBonus = (victim: Fighter, { cover, opportunity }: Stance): number =>
  sum(reflexOf(victim, { cover: cover || undefined, opportunity: opportunity || undefined }));

const worthHealing = 0.75;

function abilityWorth(user: Fighter, ability: Ability, victim: Fighter, stance: Stance, scales: Scales): number {
  const { roll, damage, healing, condition, uses } = ability;
  if (victim.out && (isAttack(ability) || !healing)) return 0;
  const attempt = roll ? spreadOf(roll, user.sheet) : undefined;
  const over = (text: string | undefined, value: (total: number) => number): number =>
    text ? meanOver(spreadOf(text, user.sheet), (total) => value(Math.max(0, total))) : 0;
  // What runs out is kept until most of it would do good, or the victim is half down.
  const isWasted =
    uses !== undefined && victim.damage < Math.min(scales.left(victim), worthHealing * over(healing, (total) => total));
  const rest =
    (isWasted && victim.side === user.side ? 0 : over(healing, (total) => scales.heal(victim, total))) +
    (condition && !victim.out ? conditionWorth(condition, victim, scales) : 0);
  if (!isAttack(ability))
    return (attempt?.succeeds ?? 1) * (over(damage, (total) => scales.harm(victim, total)) + rest);
  const reflex = reflexBonus(victim, stance);
  const lands = attempt
    ? attempt.succeeds * meanOver(attempt, (total) => 1 - chanceToReach(sides, reflex, total).chance)
    : chanceToBeat(sides, sum(withConditions(user, 'attack', [dexterity(user)])), reflex);
  return lands * ((damage ? hitWorth(user, victim, damage, scales) : 0) + rest);
}

const costs = { free: 0, movement: 0, standard: 1, full: standardActions };
/** More uses than this are as good as no limit. */
const fewUses = 10;

export const tactics: Tactics<SpaceD20> = {
  menace,

  /** A free ability without a limit could be used for ever, so it gets one use, at the start of the turn. */
  actions({ turn }: Fight, user, move) {
    const ability = move.type === 'use' ? user.sheet.abilities[move.ability] : undefined;
    if (!ability) return 1;
    const isEndless = ability.cost === 'free' && (ability.uses ?? Infinity) > fewUses;
    const leavesNoTrace = isFree(user, move) && Boolean(ability.damage || ability.healing || ability.roll);
    return isEndless && (turn?.started || leavesNoTrace) ? undefined : costs[ability.cost];
  },

  worth(_fight, user, move, victim, stance, scales) {
    const ability = move.type === 'use' ? user.sheet.abilities[move.ability] : undefined;
    if (ability) return abilityWorth(user, ability, victim, stance, scales);
    if (move.type !== 'attack') return 0;
    const weapon = weaponOf(user, move.weapon);
    const bonus = sum(withConditions(user, 'attack', hitModifiers(user, weapon)));
    const hits =
      stance.opportunity || hasReflexLeft(victim) ? chanceToBeat(sides, bonus, reflexBonus(victim, stance)) : 1;
    return hits * hitWorth(user, victim, weapon.damage, scales);
  },

  /** Where Reflex costs an action, it is rolled only if it is likely to save more than that action would do. */
  defence(fight, prompt, scales) {
    if (prompt.kind !== 'defence' || !reflexTakesAction(fight, prompt.shot)) return { type: 'defend', with: 'reflex' };
    const [victim, attacker] = [fighterOf(fight, prompt.fighter), fighterOf(fight, prompt.other)];
    const { chance } = chanceToReach(sides, sum(reflexOf(victim, prompt.shot)), prompt.shot.total);
    const saved = -chance * hitWorth(attacker, victim, prompt.shot.damage ?? weaponOf(attacker, 0).damage, scales);
    const pays = hasReflexLeft(victim) && saved > -scales.idle(victim, 1 / standardActions);
    return { type: 'defend', with: pays ? 'reflex' : 'nothing' };
  },
};
