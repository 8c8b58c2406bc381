import { countDown, labelOf, removeConditions, runCountdowns } from './conditions.ts';
import { fighterOf, fightersWhere, plainRoster, type Roster, standing, who } from './fighters.ts';
import { changeHealth } from './health.ts';
import type { Condition, Fighter, FighterId, FighterView, FightView } from './model.ts';
import type { Context } from './ruleset.ts';

function yetToAct<F extends FighterView>(fight: Roster<F> & Pick<FightView, 'round' | 'turn'>): F | undefined {
  const { round, turn } = fight;
  const next = standing(plainRoster(fight)).find(({ id, actedIn }) => actedIn < round && id !== turn?.fighter);
  return next && fighterOf(fight, next.id);
}

/** Who acts after the current fighter, as things stand. */
export function upNext(fight: FightView): FighterView | undefined {
  return fight.phase === 'fighting' ? (yetToAct(fight) ?? standing(fight)[0]) : undefined;
}

export function beginTurn(context: Context, fighter: Fighter): void {
  runCountdowns(context, fighter, true);
  context.fight.turn = { fighter: fighter.id, ...context.rules.beginTurn(fighter) };
}

export function beginNextTurn(context: Context): void {
  const { fight } = context;
  const next = yetToAct(fight);
  if (next) return beginTurn(context, next);
  const lapses = ({ until }: Condition): boolean => until === 'round-end' && fight.round > 0;
  for (const each of fightersWhere(fight, ({ conditions }) => conditions.some(lapses))) removeConditions(each, lapses);
  fight.round += 1;
  context.emit({ type: 'roundBegan', round: fight.round });
}

function tick(context: Context, fighter: Fighter): void {
  fighter.turnsTaken += 1;
  // A turn that does not count towards a condition's length does not tick it either.
  const counts = ({ countdown }: Condition): boolean => countdown?.fighter !== fighter.id || Boolean(countdown.running);
  const ongoing = fighter.conditions.flatMap((condition) =>
    condition.damagePerTurn && counts(condition) ? [{ value: condition.damagePerTurn, ...labelOf(condition) }] : [],
  );
  changeHealth(context, fighter, [...ongoing, ...(context.rules.ticks?.(context.fight, fighter) ?? [])]);
  removeConditions(fighter, ({ until }) => until === 'next-tick');
}

export function endTurn(context: Context, fighter: Fighter): void {
  fighter.actedIn = context.fight.round;
  context.fight.turn = null;
  if (!fighter.out) tick(context, fighter);
  countDown(context, fighter);
}

/** Takes the turn back as if it had not begun: nothing ticks, and the fighter has yet to act. */
export function withdrawTurn(context: Context, fighter: Fighter): void {
  runCountdowns(context, fighter, false);
  context.fight.turn = null;
}

export function delay(context: Context, fighter: Fighter, behind: FighterId): void {
  const { fight } = context;
  const others = fight.order.filter((id) => id !== fighter.id);
  fight.order = others.toSpliced(others.indexOf(behind) + 1, 0, fighter.id);
  withdrawTurn(context, fighter);
  context.emit({ type: 'delayed', who: who(fighter), target: who(fighterOf(fight, behind)) });
}
