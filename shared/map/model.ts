// A map as it is stored. Pages import only the types, and so do not load zod.
import * as z from 'zod/mini';
import { between, optional, portraitId, upTo, word } from '../base/fields.ts';
import { limits } from '../base/limits.ts';
import { type Rows, terrains, widthOf } from './squares.ts';

const coordinate = between(0, limits.mapSide - 1);
export const square = z.tuple([coordinate, coordinate]);
export const path = upTo(limits.pathLength, square);

/** A square in a command. One that is off the map is refused as such, and not as malformed. */
export const anySquare = z.tuple([z.int(), z.int()]);

const known: string[] = Object.values(terrains);

export function areSoundRows(rows: Rows): boolean {
  const width = widthOf(rows);
  const isSound = (row: string): boolean => row.length === width && [...row].every((each) => known.includes(each));
  return width > 0 && width <= limits.mapSide && rows.length <= limits.mapSide && rows.every(isSound);
}

const measure = z.number().check(z.gte(-1_000), z.lte(1_000));
const length = measure.check(z.gt(0));

/** Where a picture lies under the grid, in squares. */
export const picture = z.object({ id: portraitId, x: measure, y: measure, width: length, height: length });

/** A map in a command, whose rows the handler checks. */
export const givenMap = z.object({
  rows: z.array(z.string()),
  name: optional(word),
  picture: optional(picture),
  /** Where the sides gather when they are placed for the GM. */
  starts: optional(upTo(limits.listLength, square)),
});

export const battleMap = z.extend(givenMap, { rows: z.array(z.string()).check(z.refine(areSoundRows)) });
export type BattleMap = z.output<typeof battleMap>;
