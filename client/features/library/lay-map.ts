import type { BattleMap } from '#shared/map/model.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { storePicture } from '../editor/portrait.ts';

/** Leaves the map's picture with the table, and then lays the map. A refusal is shown on screen. */
export async function layMap(table: Table, map: BattleMap, regroup: boolean): Promise<boolean> {
  const id = map.picture && (await storePicture(table.connection, 'pictures', map.picture.id));
  if (map.picture && !id) return false;
  return table.send({
    type: 'setMap',
    map: { ...map, picture: map.picture && id ? { ...map.picture, id } : undefined },
    regroup,
  });
}
