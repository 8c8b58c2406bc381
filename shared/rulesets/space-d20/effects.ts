import { limits } from '../../base/limits.ts';
import { addCondition } from '../../encounter/conditions.ts';
import { who } from '../../encounter/fighters.ts';
import { changeHealth } from '../../encounter/health.ts';
import type { Roll } from '../../encounter/model.ts';
import type { Ability } from './sheet.ts';
import type { Context, Fighter } from './types.ts';

function inflict(context: Context, target: Fighter, { turns, ...effects }: NonNullable<Ability['condition']>): void {
  if (target.conditions.length >= limits.listLength) return;
  const countdown = turns ? { fighter: target.id, turns } : undefined;
  const condition = addCondition(context, target, { kind: 'custom', ...effects, countdown });
  context.emit({ type: 'conditionAdded', who: who(target), condition, anchor: countdown && who(target) });
}

/** What an ability that has worked does to one fighter. */
export function applyEffects(
  context: Context,
  target: Fighter,
  { kind, name, condition }: Pick<Ability, 'kind' | 'name' | 'condition'>,
  { damage, healing }: { damage?: Roll; healing?: Roll },
): void {
  if (damage) changeHealth(context, target, [{ kind, name, value: Math.max(0, damage.total) }]);
  if (healing) changeHealth(context, target, [{ kind, name, value: 0 - Math.max(0, healing.total) }]);
  if (condition) inflict(context, target, condition);
}
