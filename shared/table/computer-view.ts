import { fighterOf } from '../encounter/fighters.ts';
import type { FighterId, FightView } from '../encounter/model.ts';
import type { TableState } from './state.ts';
import { viewOf } from './views.ts';

/** All that the computer may know when it plays this fighter: what a spectator sees, and the fighter's own sheet. */
export function computerView(state: TableState, id: FighterId): FightView {
  const { fight } = state;
  const own = { ...fighterOf(fight, id), hidden: undefined, veiled: undefined };
  return viewOf({ ...state, fight: { ...fight, fighters: { ...fight.fighters, [id]: own } } }, 'public').fight;
}
