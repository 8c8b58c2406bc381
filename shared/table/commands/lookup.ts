import { refuse } from '../../base/refusal.ts';
import { fighterOf } from '../../encounter/fighters.ts';
import type { Fighter, FighterId, Prompt } from '../../encounter/model.ts';
import { openPrompts } from '../../encounter/prompts.ts';
import { isUnderWay } from '../../encounter/turns.ts';
import type { TableContext } from '../context.ts';
import { controls } from '../control.ts';
import type { Seat, SeatId } from '../state.ts';

/** To a player, a hidden fighter is refused exactly like one that does not exist. */
export function visibleFighter({ fight, viewer }: TableContext, id: FighterId): Fighter {
  const fighter = fighterOf(fight, id);
  return fighter.hidden && viewer.role !== 'gm' ? refuse('unknown-fighter') : fighter;
}

export function ownFighter(table: TableContext, id: FighterId): Fighter {
  const fighter = visibleFighter(table, id);
  return controls(table.state, table.viewer, id) ? fighter : refuse('not-your-fighter');
}

export function standingFighter({ fight }: TableContext, id: FighterId): Fighter {
  const fighter = fighterOf(fight, id);
  return fighter.out ? refuse('fighter-out') : fighter;
}

export const distinctFighters = ({ fight }: TableContext, ids: FighterId[]): Fighter[] =>
  [...new Set(ids)].map((id) => fighterOf(fight, id));

export const seatOf = ({ state }: TableContext, id: SeatId): Seat => state.seats[id] ?? refuse('unknown-seat');

export const findPrompt = (prompts: Prompt[], number: number, { fight }: TableContext): Prompt =>
  prompts.find((prompt) => prompt.number === number) ?? refuse(fight.phase === 'setup' ? 'no-fight' : 'stale');

export const openPrompt = (table: TableContext, number: number): Prompt =>
  findPrompt(openPrompts(table.fight), number, table);

export function requireFighting({ fight }: TableContext): void {
  if (fight.phase !== 'fighting') refuse('no-fight');
}

export function requireBetweenFights({ fight }: TableContext): void {
  if (isUnderWay(fight)) refuse('between-fights-only');
}

export function requireUnlocked({ state, viewer }: TableContext): void {
  if (state.settings.sheetsLocked && viewer.role !== 'gm') refuse('sheets-locked');
}
