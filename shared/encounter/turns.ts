import { countDown, labelOf, removeConditions, runCountdowns } from './conditions.ts';
import { fighterOf, inOrder, type Roster, who } from './fighters.ts';
import { changeHealth } from './health.ts';
import type { Condition, Fighter, FighterId, FighterView, FightView, Turn } from './model.ts';
import { mapOf } from './places.ts';
import type { Context } from './ruleset.ts';

const isYetToAct = ({ out, actedIn }: FighterView, round: number): boolean => !out && actedIn < round;

/** Everyone standing, in the order in which they get a turn. */
function queueOf<F extends FighterView>(fight: Roster<F> & Pick<FightView, 'upNext'>): F[] {
  const first = fight.upNext?.flatMap((id) => fight.fighters[id] ?? []) ?? [];
  return [...first, ...inOrder(fight)].filter(({ out }) => !out);
}

/** Who acts after the current fighter, as things stand. */
export function upNext(fight: FightView): FighterView | undefined {
  if (fight.phase !== 'fighting') return undefined;
  const queue = queueOf(fight);
  return queue.find((each) => isYetToAct(each, fight.round) && each.id !== fight.turn?.fighter) ?? queue[0];
}

export function dropFromUpNext(fight: FightView, id: FighterId): void {
  const others = fight.upNext?.filter((other) => other !== id);
  fight.upNext = others?.length ? others : undefined;
}

export const isUnderWay = ({ phase }: Pick<FightView, 'phase'>): boolean =>
  phase === 'initiative' || phase === 'fighting';

export const hasBegun = (turn: Turn | null): boolean => Boolean(turn?.started || turn?.moved);

/** A rule set without metres of its own has them only while there is a map. */
export function fitMetres({ fight, rules }: Context, { left }: Turn): void {
  if (rules.metresOnMap === undefined) return;
  if (mapOf(fight)) left.metres ??= rules.metresOnMap;
  else delete left.metres;
}

export function beginTurn(context: Context, fighter: Fighter): Turn {
  const { id } = fighter;
  dropFromUpNext(context.fight, id);
  runCountdowns(context, id, true);
  const { left, memo } = context.rules.beginTurn(fighter);
  const turn = (context.fight.turn = { fighter: id, left, memo });
  fitMetres(context, turn);
  return turn;
}

function beginRound(context: Context): void {
  const { fight } = context;
  const lapses = ({ until }: Condition): boolean => until === 'round-end' && fight.round > 0;
  for (const fighter of inOrder(fight)) removeConditions(fighter, lapses);
  fight.round += 1;
  context.emit({ type: 'roundBegan', round: fight.round });
}

/** Someone must be standing. */
export function beginNextTurn(context: Context): Turn {
  const { round } = context.fight;
  const next = queueOf(context.fight).find((each) => isYetToAct(each, round));
  if (next) return beginTurn(context, next);
  beginRound(context);
  return beginNextTurn(context);
}

function tick(context: Context, fighter: Fighter): void {
  fighter.turnsTaken += 1;
  // A turn that does not count towards a condition's length does not tick it either.
  const counts = ({ countdown }: Condition): boolean => countdown?.fighter !== fighter.id || Boolean(countdown.running);
  const ongoing = fighter.conditions
    .filter((condition) => condition.damagePerTurn && counts(condition))
    .map((condition) => ({ value: condition.damagePerTurn ?? 0, ...labelOf(condition) }));
  changeHealth(context, fighter, ongoing.concat(context.rules.ticks?.(context.fight, fighter) ?? []));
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
  runCountdowns(context, fighter.id, false);
  // The GM may have given this turn to someone who had acted already.
  fighter.actedIn = Math.min(fighter.actedIn, context.fight.round - 1);
  context.fight.turn = null;
}

export function delay(context: Context, fighter: Fighter, behind: FighterId): void {
  const { fight } = context;
  const others = fight.order.filter((id) => id !== fighter.id);
  fight.order = others.toSpliced(others.indexOf(behind) + 1, 0, fighter.id);
  withdrawTurn(context, fighter);
  context.emit({ type: 'delayed', who: who(fighter), target: who(fighterOf(fight, behind)) });
}
