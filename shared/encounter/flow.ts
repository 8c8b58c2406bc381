import { fighterOf, inOrder, standing, standingSides, who } from './fighters.ts';
import { updateStanding } from './health.ts';
import { orderByInitiative, putSurprisedLast, rollInitiative } from './initiative.ts';
import type { Fight, Prompt } from './model.ts';
import { ask, dropPrompts } from './prompts.ts';
import type { Context, Move } from './ruleset.ts';
import { beginNextTurn, delay, endTurn } from './turns.ts';

/** Plays a move that is already known to be among the prompt's options. */
export function answer(context: Context, prompt: Prompt, move: Move): void {
  const { fight } = context;
  const fighter = fighterOf(fight, prompt.fighter);
  fight.prompts = fight.prompts.filter(({ number }) => number !== prompt.number);
  if (move.type === 'rollInitiative') return rollInitiative(context, [fighter]);
  if (move.type === 'delay' && move.target) return delay(context, fighter, move.target);
  if (prompt.kind === 'turn' && fight.turn) fight.turn.started = true;
  context.rules.play(context, prompt, move);
}

export function answerByDefault(context: Context, prompt: Prompt): void {
  const { rules, fight } = context;
  answer(context, prompt, prompt.kind === 'initiative' ? { type: 'rollInitiative' } : rules.fallback(fight, prompt));
}

/** The order is settled: the surprised go last, and the rule set has its say before round 1. */
export function openFight(context: Context): void {
  const { fight } = context;
  putSurprisedLast(fight);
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

function isDecided(fight: Fight): boolean {
  const sides = standingSides(fight).length;
  if (sides > 1) fight.resumed = false;
  return sides === 0 || (sides === 1 && !fight.resumed);
}

function hasLapsed({ fighters }: Fight, { fighter, other, lasting }: Prompt): boolean {
  return !lasting && [fighter, other].some((id) => id !== undefined && fighters[id]?.out !== null);
}

function advanceTurn(context: Context): void {
  const { fight, rules } = context;
  if (!fight.turn) return beginNextTurn(context);
  const fighter = fighterOf(fight, fight.turn.fighter);
  if (fighter.out || !rules.continueTurn(context, fighter, fight.turn)) return endTurn(context, fighter);
  ask(context, { kind: 'turn', fighter: fighter.id });
}

/** Takes one automatic step. Returns false once the fight waits for a person, or is over. */
function step(context: Context): boolean {
  const { fight } = context;
  updateStanding(context);
  dropPrompts(context, (prompt) => hasLapsed(fight, prompt));
  const [prompt] = fight.prompts;

  if (fight.phase === 'initiative' && !prompt) closeInitiative(context);
  else if (fight.phase !== 'fighting') return false;
  else if (isDecided(fight)) finishFight(context, standing(fight)[0]?.side ?? null);
  else if (!prompt) advanceTurn(context);
  else if (prompt.kind === 'defence' && context.defendsAlone(prompt.fighter)) answerByDefault(context, prompt);
  else return false;
  return true;
}

/** Carries the fight on, after any change, until someone has to decide something. */
export function settle(context: Context): void {
  const { fight } = context;
  while (step(context));
  const isVisible = (id?: string | null): boolean => Boolean(id && fight.fighters[id] && !fight.fighters[id].hidden);
  fight.marker = (fight.phase === 'fighting' && [fight.turn?.fighter, fight.marker].find(isVisible)) || null;
}
