import type { Recruit } from '#shared/encounter/model.ts';
import type { BattleMap } from '#shared/map/model.ts';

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
