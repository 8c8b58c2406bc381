import { addCondition, conditionOf } from '../../encounter/conditions.ts';
import type { Outcome } from '../../encounter/events.ts';
import { harm } from '../../encounter/health.ts';
import type { Modifier } from '../../encounter/model.ts';
import { turnsPerRepair, woundDamage } from './constants.ts';
import { applyCritical } from './criticals.ts';
import { implantBonuses } from './modifiers.ts';
import type { Context, Fight, Fighter } from './types.ts';

function wound(context: Context, victim: Fighter): void {
  const { wounds } = context.fight.houseRules;
  const earlier = (wounds === 'stack' && conditionOf(victim, 'wounded')?.damagePerTurn) || 0;
  addCondition(context, victim, {
    kind: 'wounded',
    damagePerTurn: earlier + woundDamage,
    ...(wounds === 'once' && { until: 'next-tick' }),
  });
}

export function applyOutcome(context: Context, attacker: Fighter, defender: Fighter, outcome: Outcome): void {
  context.fight.memo.attackResolved = true;
  harm(context.rules, defender, outcome.damage ?? 0);
  if (outcome.effects?.includes('wounded')) wound(context, defender);
  if (outcome.effects?.includes('shocked')) {
    addCondition(context, defender, { kind: 'shocked', countdown: { fighter: attacker.id, turns: 1 } });
  }
  if (outcome.critical) applyCritical(context, attacker, defender, outcome.critical);
}

export function selfRepair(fight: Fight, fighter: Fighter): Modifier[] {
  if (fighter.turnsTaken % turnsPerRepair !== 0) return [];
  return implantBonuses(fight, fighter, ['repair']).map((each) => ({ ...each, value: -each.value }));
}
