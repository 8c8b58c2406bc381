import type { Recruit } from '#shared/encounter/model.ts';
import type { BattleMap } from '#shared/map/model.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { storePicture, storePortraits } from '../editor/portrait.ts';

export interface SceneDraft {
  title: string;
  text: string;
  /** Pictures are left with the table as soon as they are chosen, so that a draft is small enough to keep. */
  picture?: string;
  map?: BattleMap;
  fighters: Recruit[];
  /** That of the prepared scene, when the draft was begun. */
  editedAt?: number;
}

export const blankScene: SceneDraft = { title: '', text: '', fighters: [] };

/** What comes from the library holds its pictures whole. After a refusal, shown on screen, these give nothing. */
export async function withStoredPicture({ connection }: Table, map: BattleMap): Promise<BattleMap | undefined> {
  if (!map.picture) return map;
  const id = await storePicture(connection, 'pictures', map.picture.id);
  return id ? { ...map, picture: { ...map.picture, id } } : undefined;
}

export const withStoredPortraits = ({ connection }: Table, fighters: Recruit[]): Promise<Recruit[] | undefined> =>
  storePortraits(connection, fighters);
