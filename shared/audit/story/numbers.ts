// The sums that an event shows, against its own rolls and those before it.
import { sameJson } from '../../base/json.ts';
import type { Defended, Judged, Outcome, Tested, Who } from '../../encounter/events.ts';
import type { Roll } from '../../encounter/model.ts';
import { sum } from '../../encounter/rolls.ts';
import type { Events, TableEvent } from '../../table/events.ts';
import { noteNumbers } from './figures.ts';
import { demand, type OpenAttack, type StoryContext } from './model.ts';

export function checkRoll(reading: StoryContext, roller: Who, { dice, modifiers, situation, expression }: Roll): void {
  noteNumbers(reading, roller, modifiers !== undefined);
  demand(!situation || !modifiers || modifiers.some((each) => sameJson(each, situation)), 'wrong-roll');
  // A roll with no expression must be one of the rule set's own dice. A veiled roll hides its expression, so it is not checked.
  if (modifiers && expression === undefined) {
    demand(dice.length === 1 && dice[0]?.[0] === reading.rules.sides, 'wrong-roll');
  }
}

function checkDamage(
  reading: StoryContext,
  { who, target }: Defended | Judged,
  outcome: Outcome,
  attack: number,
): void {
  const { damage, soak = [], damageRoll, save } = outcome;
  if (damageRoll) checkRoll(reading, target, damageRoll);
  if (save) checkRoll(reading, who, save.roll);
  demand(!save || save.success === save.roll.total >= save.against, 'wrong-test');
  noteNumbers(reading, who, damage !== undefined);
  const dealt = damageRoll ? Math.max(0, damageRoll.total) : attack;
  demand(damage === undefined || damage === Math.max(0, dealt + sum(soak)), 'wrong-damage');
}

/** For an outcome that the rules worked out. A tie goes to the defender, and a critical takes a test's margin. */
export function checkOutcome(
  reading: StoryContext,
  event: Defended | Judged,
  outcome: Outcome,
  attack: OpenAttack,
): void {
  const { hit, critical, damage, effects, soak, damageRoll, save } = outcome;
  const defence = attack.defence?.total;
  demand(hit === (defence === undefined || attack.total > defence), 'wrong-hit');
  const isCritical = defence !== undefined && !attack.blast && reading.rules.judgeTest(attack.total, defence).critical;
  demand(critical === (isCritical ? (hit ? 'attacker' : 'defender') : undefined), 'wrong-critical');
  if (hit) checkDamage(reading, event, outcome, attack.total);
  else demand(!(damage || effects || soak || damageRoll || save), 'wrong-hit');
}

export function checkTest({ rules }: StoryContext, { roll, difficulty, outcome, critical }: Tested): void {
  const due = difficulty === undefined ? {} : rules.judgeTest(roll.total, difficulty);
  demand(outcome === due.outcome && critical === due.critical, 'wrong-test');
}

/** A change may stop short of its parts, at full health or at none. */
export function checkHealth(reading: StoryContext, event: Events['healthChanged'], previous?: TableEvent): void {
  const { who, worse, change, parts = [] } = event;
  noteNumbers(reading, who, change !== undefined);
  if (change === undefined) return;
  const due = sum(parts);
  demand(worse === change > 0 && change >= Math.min(0, due) && change <= Math.max(0, due), 'wrong-damage');

  if (previous?.type !== 'acted' || (previous.target ?? previous.who).id !== who.id) return;
  const amounts = (previous.rolls ?? []).filter(({ kind }) => kind === 'damage' || kind === 'healing');
  const gives = ({ kind, total }: Roll): boolean => due === Math.max(0, total) * (kind === 'damage' ? 1 : -1);
  demand(amounts.length === 0 || amounts.some(gives), 'wrong-damage');
}
