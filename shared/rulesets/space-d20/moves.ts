import * as z from 'zod/mini';
import { between, difficulty, fighterId, list, name, narration, serial, word } from '../../base/fields.ts';
import { limits } from '../../base/limits.ts';
import { aim, isAimed } from '../../encounter/model.ts';
import { costs } from './sheet.ts';

export const checkSchema = z.object({
  /** Empty for a test of the attribute alone. */
  skill: z._default(word, ''),
  /** `FOR`, `DES`, `CON` or the name of one that the table added. */
  attributes: z.array(name).check(z.minLength(1), z.maxLength(2)),
  /** Those that apply besides the ones that name this skill. */
  advantages: list(name),
});
export type Check = z.output<typeof checkSchema>;

/** A place in the sheet's list. */
const weapon = z._default(serial, 0);

export const moveSchemas = {
  attack: z.object({ type: z.literal('attack'), ...aim, weapon, narration }).check(isAimed),
  defend: z.object({ type: z.literal('defend'), with: z._default(z.enum(['reflex', 'nothing']), 'reflex'), narration }),
  move: z.object({
    type: z.literal('move'),
    metres: between(1, 9_999),
    backTo: z._default(z.array(fighterId).check(z.maxLength(limits.fighters)), () => []),
    narration,
  }),
  skill: z.object({
    type: z.literal('skill'),
    check: checkSchema,
    difficulty,
    narration,
  }),
  use: z.object({ type: z.literal('use'), ability: serial, ...aim, narration }),
  act: z.object({ type: z.literal('act'), cost: z.enum(costs), narration }),
  end: z.object({ type: z.literal('end'), narration }),
  ambush: z.object({ type: z.literal('ambush'), by: fighterId, weapon, narration }),
  decline: z.object({ type: z.literal('decline'), narration }),
};

export type Moves = { [T in keyof typeof moveSchemas]: z.output<(typeof moveSchemas)[T]> };
