import { refuse } from '../../base/refusal.ts';
import { checkMove } from '../../encounter/check-move.ts';
import { inOrder, standing, who } from '../../encounter/fighters.ts';
import { answer } from '../../encounter/flow.ts';
import type { Fighter } from '../../encounter/model.ts';
import type { Move } from '../../encounter/ruleset.ts';
import { computerView } from '../computer-view.ts';
import type { Handlers, TableContext } from '../context.ts';
import { isComputers } from '../control.ts';
import type { Level } from '../state.ts';
import { fightHandlers } from './fight.ts';
import { findPrompt, openPrompt, ownFighter, visibleFighter } from './lookup.ts';

/** Rounds after which computers who fight among themselves give up: with nothing to try, and with nothing gained. */
const patience = { idle: 2, fruitless: 40 };

/** Hands a fighter to the computer or, without a level, takes it back. */
export function giveToComputer({ state, tell }: TableContext, fighter: Fighter, level: Level | undefined): void {
  const computers = { ...state.computers, [fighter.id]: level };
  if (state.computers?.[fighter.id] === level) return;
  if (!level) delete computers[fighter.id];
  state.computers = Object.keys(computers).length > 0 ? (computers as Record<string, Level>) : undefined;
  delete state.headway;
  tell({ type: 'computerSet', who: who(fighter), level });
}

/** Updates `state.headway`, and says whether computers who fight alone have gone too long without getting anywhere. */
function isStalemate({ state, fight }: TableContext, { type }: Move): boolean {
  const { round, began } = fight;
  const { headway: known, computers } = state;
  delete state.headway;
  if (!standing(fight).every(({ id }) => computers?.[id])) return false;
  const damage = inOrder(fight).reduce((total, each) => total + each.damage, 0);
  // An undo may have taken the fight back to before the count.
  const isStuck = known?.began === began && known.triedIn <= round && damage <= known.damage;
  const headway = isStuck ? known : { began, damage, gainedIn: round, triedIn: round };
  if (['attack', 'use', 'walk', 'door'].includes(type)) headway.triedIn = round;
  state.headway = headway;
  return round - headway.triedIn > patience.idle || round - headway.gainedIn > patience.fruitless;
}

/** People get their fighters back. At practice nobody could play the opponent, so the fight ends instead. */
function giveUp(table: TableContext): void {
  const { state } = table;
  delete state.headway;
  table.tell({ type: 'computerStopped' });
  if (state.settings.practice) fightHandlers.endFight(table, {});
  else delete state.computers;
}

export const computerSettings: Handlers<'setComputer'> = {
  setComputer(table, { fighter, side, on, level, locale }) {
    const { state, fight, viewer } = table;
    if (side !== undefined && viewer.role !== 'gm') refuse('gm-only');
    // At practice there is no GM to step in for someone who has left.
    const find = on && state.settings.practice ? visibleFighter : ownFighter;
    const chosen = fighter === undefined ? inOrder(fight).filter((each) => each.side === side) : [find(table, fighter)];
    if (chosen.length === 0) refuse('malformed', { field: 'side' });
    for (const each of chosen)
      giveToComputer(table, each, on ? (level ?? state.computers?.[each.id] ?? 'hard') : undefined);
    if (on && locale) state.computerLocale = locale;
  },
};

export const computerHandlers: Handlers<'computerMove' | 'computerStart'> = {
  computerMove(table, { prompt: number, move }) {
    const { before, state, rules, events } = table;
    const stored = openPrompt(table, number);
    if (!isComputers(state, stored)) refuse('stale');
    if (state.paused) refuse('paused');
    if (stored.kind === 'turn' && isStalemate(table, move)) return giveUp(table);
    const seen = computerView(before, stored.fighter);
    checkMove(rules, seen, findPrompt(seen.prompts, number, table), move);
    table.step = stored.kind === 'turn' ? 'opens' : 'continues';
    answer(table, findPrompt(before.fight.prompts, number, table), move);

    const own = events.find(
      ({ event }) => event.type !== 'fighterRevealed' && 'who' in event && event.who.id === stored.fighter,
    );
    for (const telling of [own?.event, own?.gm]) if (telling) telling.byComputer = true;
  },

  /** A practice table has no GM at hand. */
  computerStart(table) {
    if (!table.state.settings.practice) refuse('stale');
    fightHandlers.start(table, { initiative: 'roll' });
  },
};
