import { inOrder, who } from './fighters.ts';
import type {
  Condition,
  ConditionModifier,
  Fighter,
  FighterId,
  FighterView,
  Label,
  Modifier,
  RollClass,
} from './model.ts';
import type { Context } from './ruleset.ts';

/** The rolls that a condition can modify. */
export const rollClasses = ['attack', 'defence', 'test', 'initiative', 'damage'] as const;

export const labelOf = ({ kind, name }: Label): Label => (name ? { kind, name } : { kind });

export const conditionOf = (fighter: FighterView, kind: string): Condition | undefined =>
  fighter.conditions.find((condition) => condition.kind === kind);

export function removeConditions(fighter: Fighter, ended: (condition: Condition) => boolean): void {
  fighter.conditions = fighter.conditions.filter((each) => !ended(each));
}

/** One modifier for each class of roll, so that a roll's list of them stays short. */
function summed(modifiers: ConditionModifier[]): ConditionModifier[] {
  const totals = new Map<ConditionModifier['on'], number>();
  for (const { on, value } of modifiers) totals.set(on, (totals.get(on) ?? 0) + value);
  return [...totals].map(([on, value]) => ({ on, value }));
}

/** A condition replaces an earlier one of the same kind and name. Only the GM's one-roll modifiers add up. */
export function addCondition(context: Context, fighter: Fighter, fresh: Omit<Condition, 'id'>): Condition {
  removeConditions(fighter, ({ kind, name }) => kind === fresh.kind && name === fresh.name && kind !== 'gm-modifier');
  const condition = { id: context.nextNumber(), ...fresh };
  if (fresh.modifiers) condition.modifiers = summed(fresh.modifiers);
  fighter.conditions.push(condition);
  return condition;
}

const bonusOn = ({ modifiers = [] }: Condition, on: RollClass): number[] =>
  modifiers.filter((each) => each.on === on || (each.on === 'any' && on !== 'damage')).map(({ value }) => value);

export function conditionModifiers(fighter: FighterView, on: RollClass): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const condition of fighter.conditions) {
    for (const value of bonusOn(condition, on)) modifiers.push({ value, ...labelOf(condition) });
  }
  return modifiers;
}

export function spendRollConditions(fighter: Fighter, on: RollClass): void {
  removeConditions(fighter, (condition) => condition.until === 'next-roll' && bonusOn(condition, on).length > 0);
}

export function runCountdowns(context: Context, actor: FighterId, running: boolean): void {
  for (const { conditions } of inOrder(context.fight)) {
    for (const { countdown } of conditions) {
      if (countdown?.fighter !== actor) continue;
      if (running) countdown.running = true;
      else delete countdown.running;
    }
  }
}

/** A countdown follows its fighter's turns; with that fighter out, it follows the bearer's. */
export function countDown(context: Context, actor: Fighter): void {
  for (const bearer of inOrder(context.fight)) {
    for (const condition of bearer.conditions) {
      const { countdown } = condition;
      if (!countdown) continue;
      const orphaned = context.fight.fighters[countdown.fighter]?.out !== null;
      const counts = countdown.fighter === actor.id ? countdown.running : orphaned && bearer.id === actor.id;
      if (!counts) continue;
      delete countdown.running;
      countdown.turns -= 1;
      if (countdown.turns === 0 && condition.name) {
        context.emit({ type: 'conditionEnded', who: who(bearer), condition: labelOf(condition) });
      }
    }
    removeConditions(bearer, ({ countdown }) => countdown?.turns === 0);
  }
}
