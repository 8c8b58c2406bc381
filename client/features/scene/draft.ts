import type { Recruit } from '#shared/encounter/model.ts';
import type { BattleMap } from '#shared/map/model.ts';
import type { Scene } from '#shared/table/scenes.ts';

export interface SceneDraft {
  title: string;
  text: string;
  /** Pictures are left with the table as soon as they are chosen, so that a draft is small enough to keep. */
  picture?: string;
  map?: BattleMap;
  fighters: Recruit[];
  /** That of the prepared scene, when the draft was begun. */
  editedAt?: number;
  /** The `contentOf` the scene on the stage, when the draft was begun. */
  amends?: string;
}

/** The scene on the stage has no `editedAt`, so a change to it is told by what it shows. */
export const contentOf = ({ title, text, picture }: Scene): string => JSON.stringify([title, text, picture]);

export const blankScene: SceneDraft = { title: '', text: '', fighters: [] };
