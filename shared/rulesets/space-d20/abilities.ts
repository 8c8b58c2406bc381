import { limits } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { addCondition } from '../../encounter/conditions.ts';
import { fighterOf, inOrder, itemsLeft, reveal, spendItem, targetsOf, who } from '../../encounter/fighters.ts';
import { changeHealth } from '../../encounter/health.ts';
import type { FighterId } from '../../encounter/model.ts';
import { aimed, offer } from '../../encounter/options.ts';
import type { Option } from '../../encounter/ruleset.ts';
import { cannotPay, pay } from './budget.ts';
import { rollFormula } from './formula.ts';
import type { Moves } from './moves.ts';
import { type Ability, itemKey } from './sheet.ts';
import type { Context, Fight, Fighter, Turn } from './types.ts';

const takesTarget = ({ damage, healing, condition }: Ability): boolean => Boolean(damage || healing || condition);

/** Healing suggests the user first, and also reaches those who are down. */
function targetsFor(fight: Fight, user: Fighter, ability: Ability): FighterId[] {
  const others = targetsOf(fight, user);
  if (!ability.healing) return [...others, user.id];
  const down = inOrder(fight).filter(({ out }) => out === 'down');
  return [user.id, ...down.map(({ id }) => id), ...others.toReversed()];
}

export const abilityOptions = (fight: Fight, user: Fighter, turn: Turn): Option<Moves['use']>[] =>
  user.sheet.abilities.map((ability, index) => {
    const noneLeft =
      ability.uses !== undefined && itemsLeft(user, { key: itemKey(ability), count: ability.uses }) === 0;
    const barred = noneLeft ? 'none-left' : cannotPay(turn, ability.cost);
    const move = { type: 'use', ability: index } as const;
    return takesTarget(ability)
      ? aimed(targetsFor(fight, user, ability), (target) => ({ target, ...move }), barred)
      : offer(move, barred);
  });

function inflict(context: Context, target: Fighter, { turns, ...effects }: NonNullable<Ability['condition']>): void {
  if (target.conditions.length >= limits.listLength) return;
  const countdown = turns ? { fighter: target.id, turns } : undefined;
  const condition = addCondition(context, target, { kind: 'custom', ...effects, countdown });
  context.emit({ type: 'conditionAdded', who: who(target), condition, anchor: countdown && who(target) });
}

export function useAbility(context: Context, user: Fighter, turn: Turn, move: Moves['use']): void {
  const ability = user.sheet.abilities[move.ability] ?? refuse('not-an-option');
  const { kind, name, cost } = ability;
  const target = takesTarget(ability) ? fighterOf(context.fight, move.target) : user;
  // Only what stays among hidden fighters stays secret.
  if (!user.hidden || !target.hidden) reveal(context, ...new Set([user, target]));
  pay(turn, cost);
  if (ability.uses !== undefined) spendItem(user, itemKey(ability));

  const attempt = ability.roll ? rollFormula(context, user, 'ability', ability.roll) : undefined;
  const success = attempt?.success ?? true;
  const damage = success && ability.damage ? rollFormula(context, user, 'damage', ability.damage).roll : undefined;
  const healing = success && ability.healing ? rollFormula(context, user, 'healing', ability.healing).roll : undefined;
  context.emit({
    type: 'acted',
    deed: success ? 'used' : 'fumbled',
    who: who(user),
    target: target.id === user.id ? undefined : who(target),
    text: move.narration || undefined,
    rolls: [attempt?.roll, damage, healing].filter((each) => each !== undefined),
    facts: { name, cost },
  });
  if (damage) changeHealth(context, target, [{ kind, name, value: Math.max(0, damage.total) }]);
  if (healing) changeHealth(context, target, [{ kind, name, value: 0 - Math.max(0, healing.total) }]);
  if (success && ability.condition) inflict(context, target, ability.condition);
}
