import type { BattleMap } from '#shared/map/model.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { storePicture } from '../editor/store-picture.ts';

/** Leaves the map's picture with the table, and puts its id in its place. After a refusal, shown on screen, it gives nothing. */
export async function withStoredPicture({ connection }: Table, map: BattleMap): Promise<BattleMap | undefined> {
  if (!map.picture) return map;
  const id = await storePicture(connection, 'pictures', map.picture.id);
  return id ? { ...map, picture: { ...map.picture, id } } : undefined;
}

export async function layMap(table: Table, map: BattleMap, regroup: boolean): Promise<boolean> {
  const stored = await withStoredPicture(table, map);
  return stored ? table.send({ type: 'setMap', map: stored, regroup }) : false;
}
