import { refuse } from '../../base/refusal.ts';
import { blastIn } from '../../encounter/attacks.ts';
import { inOrder, itemsLeft, reveal, spendItem, targetsOf, who } from '../../encounter/fighters.ts';
import type { FighterId, Modifier } from '../../encounter/model.ts';
import { aimed, aimedWithin, offer } from '../../encounter/options.ts';
import { hasFreeSquare, type Impact, impactOf } from '../../encounter/places.ts';
import { roll } from '../../encounter/rolls.ts';
import type { Option } from '../../encounter/ruleset.ts';
import { dexterity, situationOf, strike } from './attack.ts';
import { cannotPay, pay } from './budget.ts';
import { applyEffects } from './effects.ts';
import { rollFormula } from './formula.ts';
import type { Moves } from './moves.ts';
import { type Ability, isAttack, itemKey, reachOf } from './sheet.ts';
import type { Context, Fight, Fighter, Turn } from './types.ts';

const takesTarget = ({ damage, healing, condition, attack }: Ability): boolean =>
  Boolean(damage || healing || condition || attack);

/** Healing suggests the user first, and also reaches those who are down, if they would have somewhere to stand. */
function targetsFor(fight: Fight, user: Fighter, ability: Ability): FighterId[] {
  const others = targetsOf(fight, user);
  if (isAttack(ability)) return others;
  if (!ability.healing) return [...others, user.id];
  const down = inOrder(fight).filter(({ out }) => out === 'down');
  const raises = down.length > 0 && !ability.blast && hasFreeSquare(fight);
  return [user.id, ...(raises ? down.map(({ id }) => id) : []), ...others.toReversed()];
}

export const abilityOptions = (fight: Fight, user: Fighter, turn: Turn): Option<Moves['use']>[] =>
  user.sheet.abilities.map((ability, index) => {
    const noneLeft =
      ability.uses !== undefined && itemsLeft(user, { key: itemKey(ability), count: ability.uses }) === 0;
    const barred = noneLeft ? 'none-left' : cannotPay(turn, ability.cost);
    const move = { type: 'use', ability: index } as const;
    if (!takesTarget(ability)) return offer(move, barred);
    const option = aimed<Moves['use']>(targetsFor(fight, user, ability), (target) => ({ target, ...move }), barred);
    const reach = reachOf(ability);
    return aimedWithin(fight, user, reach, isAttack(ability) ? { ...option, reach } : option);
  });

function rollAttempt(
  context: Context,
  user: Fighter,
  ability: Ability,
  situation?: Modifier,
): ReturnType<typeof rollFormula> | undefined {
  if (ability.roll) return rollFormula(context, user, isAttack(ability) ? 'hit' : 'ability', ability.roll, situation);
  if (!isAttack(ability)) return undefined;
  return {
    roll: roll(context, user, { kind: 'hit', on: 'attack', modifiers: [dexterity(user)], situation }),
    success: true,
  };
}

export function useAbility(context: Context, user: Fighter, turn: Turn, move: Moves['use']): void {
  const ability = user.sheet.abilities[move.ability] ?? refuse('not-an-option');
  if (move.situation && !isAttack(ability)) refuse('not-an-attack');
  const { kind, name, cost, condition } = ability;
  const text = move.narration || undefined;
  const impact: Impact<Fighter> = takesTarget(ability)
    ? impactOf<Fighter>(context.fight, user, move, ability.blast)
    : { victims: [user] };
  const { victims } = impact;
  // The options cannot know of a hidden fighter on the last square, and a refusal must come before the dice.
  if (ability.healing && victims.some(({ out }) => out) && !hasFreeSquare(context.fight)) refuse('no-free-square');
  // Only what stays among hidden fighters stays secret.
  const isSeen = impact.blast || isAttack(ability) || [user, ...victims].some(({ hidden }) => !hidden);
  if (isSeen) reveal(context, user, ...victims);
  pay(turn, cost);
  if (ability.uses !== undefined) spendItem(user, itemKey(ability));

  const attempt = rollAttempt(context, user, ability, situationOf(move));
  const success = attempt?.success ?? true;
  if (attempt && success && isAttack(ability)) {
    const shot = { damage: ability.damage, effects: { kind, name, healing: ability.healing, condition } };
    return strike(context, user, impact, { weapon: { kind, name }, text, roll: attempt.roll }, shot);
  }
  const damage = success && ability.damage ? rollFormula(context, user, 'damage', ability.damage).roll : undefined;
  const healing = success && ability.healing ? rollFormula(context, user, 'healing', ability.healing).roll : undefined;
  const target = victims.find(({ id }) => id !== user.id);
  context.emit({
    type: 'acted',
    deed: success ? 'used' : 'fumbled',
    who: who(user),
    target: target && who(target),
    text,
    rolls: [attempt?.roll, damage, healing].filter((each) => each !== undefined),
    facts: { name, cost },
    blast: blastIn(impact),
  });
  if (success) for (const victim of victims) applyEffects(context, victim, ability, { damage, healing });
}
