// Scenes as they are stored: the one on the stage, and those that the GM has prepared.
import * as z from 'zod/mini';
import { fighterId, name, optional, portraitId, prose, serial, upTo } from '../base/fields.ts';
import { limits } from '../base/limits.ts';
import { recruit } from '../encounter/model.ts';
import { battleMap } from '../map/model.ts';

export const sceneFields = { title: name, text: optional(prose), picture: optional(portraitId) };

export const scene = z.object({
  ...sceneFields,
  /** The `seq` of the entry that opened it. Its story is what has happened since. */
  began: serial,
  /** The prepared scene that it was shown from, and the NPCs who came with it. */
  from: optional(serial),
  cast: optional(upTo(limits.fighters, fighterId)),
});
export type Scene = z.output<typeof scene>;

export const preparedScene = z.object({
  ...sceneFields,
  /** The `seq` of the entry that made it, and of the last to change it. */
  id: serial,
  editedAt: serial,
  map: optional(battleMap),
  fighters: upTo(limits.fighters, recruit),
  /** Who those became when it was last shown. */
  cast: optional(upTo(limits.fighters, fighterId)),
});
export type PreparedScene = z.output<typeof preparedScene>;
