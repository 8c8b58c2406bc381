import { fighterOf, inOrder, standing, who } from './fighters.ts';
import { updateStanding } from './health.ts';
import { orderByInitiative, rollInitiative } from './initiative.ts';
import type { Fight, Prompt } from './model.ts';
import { isMapMove } from './options.ts';
import { ask, dropPrompts, openPrompts } from './prompts.ts';
import type { Context, Move } from './ruleset.ts';
import { beginNextTurn, delay, endTurn } from './turns.ts';
import { continueWalk, isWalkCutShort, playOnMap, stopWalk } from './walking.ts';

/** Plays a move that is already known to be among the prompt's options. */
export function answer(context: Context, prompt: Prompt, move: Move): void {
  const { fight } = context;
  const fighter = fighterOf(fight, prompt.fighter);
  fight.prompts = fight.prompts.filter(({ number }) => number !== prompt.number);
  if (move.type === 'rollInitiative') return rollInitiative(context, [fighter]);
  if (move.type === 'delay' && move.target) return delay(context, fighter, move.target);
  if (isMapMove(move)) return playOnMap(context, fighter, move);
  if (prompt.kind === 'turn' && fight.turn && !context.rules.isFree?.(fighter, move)) fight.turn.started = true;
  context.rules.play(context, prompt, move);
}

export function answerByDefault(context: Context, prompt: Prompt): void {
  const { rules, fight } = context;
  answer(context, prompt, prompt.kind === 'initiative' ? { type: 'rollInitiative' } : rules.fallback(fight, prompt));
}

/** The order is settled, and the rule set has its say before round 1. */
export function openFight(context: Context): void {
  const { fight } = context;
  context.rules.arrangeOrder?.(fight);
  context.emit({ type: 'ordered', order: inOrder(fight).map(who) });
  fight.phase = 'fighting';
  context.rules.openFight?.(context);
}

export function finishFight(context: Context, winner: string | null): void {
  const { fight } = context;
  dropPrompts(context, ({ lasting }) => !lasting);
  fight.phase = 'over';
  fight.winner = winner;
  const winners = inOrder(fight).filter(({ side }) => side === winner);
  context.emit({ type: 'fightEnded', winner, winners: winners.map(who), rounds: fight.round });
}

function closeInitiative(context: Context): void {
  const unrolled = inOrder(context.fight).filter(({ initiative }) => initiative === null);
  rollInitiative(context, unrolled);
  orderByInitiative(context);
  openFight(context);
}

function isDecided(fight: Fight, side: string | undefined): boolean {
  const contested = standing(fight).some((other) => other.side !== side);
  if (contested) fight.resumed = false;
  return side === undefined || (!contested && !fight.resumed);
}

function hasLapsed({ fighters }: Fight, { fighter, other, lasting, blast }: Prompt): boolean {
  return !lasting && [fighter, blast ? undefined : other].some((id) => id !== undefined && fighters[id]?.out !== null);
}

/** Returns false if the turn goes on, and so waits for its fighter. */
function advanceTurn(context: Context): boolean {
  const { fight, rules } = context;
  const turn = fight.turn ?? beginNextTurn(context);
  const fighter = fighterOf(fight, turn.fighter);
  const ends = Boolean(fighter.out) || !rules.continueTurn(context, fighter, turn);
  if (ends) endTurn(context, fighter);
  else ask(context, { kind: 'turn', fighter: turn.fighter });
  return ends;
}

/** Takes one automatic step. Returns false once the fight waits for a person, or is over. */
function step(context: Context): boolean {
  const { fight } = context;
  updateStanding(context);
  dropPrompts(context, (prompt) => hasLapsed(fight, prompt));
  if (isWalkCutShort(fight)) stopWalk(context);
  const { phase } = fight;
  const prompt = fight.prompts[0];
  const side = standing(fight)[0]?.side;
  const automatic = openPrompts(fight).find(({ kind, fighter }) => kind === 'defence' && context.defendsAlone(fighter));

  if (phase === 'initiative' && !prompt) closeInitiative(context);
  else if (phase !== 'fighting') return false;
  else if (isDecided(fight, side) && !fight.prompts.some(({ blast }) => blast)) finishFight(context, side ?? null);
  else if (!prompt && fight.walk) continueWalk(context);
  else if (!prompt) return advanceTurn(context);
  else if (automatic) answerByDefault(context, automatic);
  else return false;
  return true;
}

/** Carries the fight on, after any change, until someone has to decide something. */
export function settle(context: Context): void {
  const { fight } = context;
  while (step(context));
  const isVisible = (id?: string | null): boolean => {
    const fighter = id && fight.fighters[id];
    return Boolean(fighter && !fighter.hidden);
  };
  fight.marker = (fight.phase === 'fighting' && [fight.turn?.fighter, fight.marker].find(isVisible)) || null;
}
