import { sameJson } from '../../base/json.ts';
import { limits } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { inOrder, reveal, who } from '../../encounter/fighters.ts';
import { mapOf, standingAt } from '../../encounter/places.ts';
import { makeRoom } from '../../encounter/placing.ts';
import { fitMetres } from '../../encounter/turns.ts';
import { areSoundRows, type BattleMap } from '../../map/model.ts';
import { canEnter, isInside, mapLabel, painted, sameSquare } from '../../map/squares.ts';
import type { Handlers, TableContext } from '../context.ts';
import { ownFighter } from './lookup.ts';

export const soundMap = (map: BattleMap): BattleMap =>
  areSoundRows(map.rows) ? map : refuse('bad-map', { limit: limits.mapSide });

/** Lays a map, or takes it away. With `regroup`, everyone is placed afresh. */
export function changeMap(table: TableContext, map: BattleMap | undefined, change: string, regroup = false): void {
  const { fight } = table;
  if (!regroup && sameJson(map, fight.map)) return;
  fight.map = map;
  table.tell({ type: 'mapChanged', facts: { change, name: map?.name ?? '' } });
  if (regroup || !map) {
    delete fight.walk;
    for (const fighter of inOrder(fight)) delete fighter.at;
  }
  makeRoom(table, inOrder(fight));
  if (fight.turn) fitMetres(table, fight.turn);
}

export const mapHandlers: Handlers<'setMap' | 'paint' | 'place'> = {
  setMap(table, { map, regroup }) {
    if (map && table.fight.mode !== null) refuse('mode-has-no-map');
    changeMap(table, map ? soundMap(map) : undefined, map ? 'laid' : 'removed', Boolean(map && regroup));
  },

  /** It names only its own squares, so two GMs who paint at once keep each other's work. */
  paint(table, { terrain, squares, on }) {
    const map = mapOf(table.fight) ?? refuse('no-map');
    if (on !== undefined && on !== mapLabel(map)) refuse('stale');
    if (!squares.every((at) => isInside(map.rows, at))) refuse('bad-square');
    changeMap(table, { ...map, rows: painted(map.rows, squares, terrain) }, 'painted');
  },

  place(table, { fighter: id, at }) {
    const { fight, viewer } = table;
    const fighter = ownFighter(table, id);
    const isGm = viewer.role === 'gm';
    if (!isGm && fight.phase !== 'setup') refuse('place-before-fight');
    if (!canEnter((mapOf(fight) ?? refuse('no-map')).rows, at)) refuse('bad-square');
    if (sameSquare(fighter.at, at)) return;
    const other = fighter.out ? undefined : standingAt(fight, at, fighter);
    if (other) return other.hidden && !isGm ? reveal(table, other) : refuse('square-taken');
    if (fight.walk?.fighter === id) delete fight.walk;
    fighter.at = at;
    table.tell({ type: 'placed', who: who(fighter), at, ...(isGm ? { byGm: true } : { chosen: true }) });
  },
};
