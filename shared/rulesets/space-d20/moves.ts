import * as z from 'zod/mini';
import {
  between,
  difficulty,
  fighterId,
  list,
  name,
  narration,
  optional,
  serial,
  upTo,
  word,
  yes,
} from '../../base/fields.ts';
import { limits } from '../../base/limits.ts';
import { aim, isAimed, situation } from '../../encounter/model.ts';
import { saves } from './constants.ts';
import { costs } from './sheet.ts';

export const checkSchema = z
  .object({
    /** Empty for a test of the attribute alone. */
    skill: z._default(word, ''),
    /** `FOR`, `DES`, `CON` or the name of one that the table added. With none, each sheet's own for the skill. */
    attributes: z._default(upTo(2, name), () => []),
    /** `attributes` are only for the sheets that give this skill none. */
    fallback: yes,
    /** Those that apply besides the ones that name this skill. */
    advantages: list(name),
    /** Reflex or Fortitude, in place of all the above. */
    save: optional(z.enum(saves)),
  })
  .check(
    z.refine(({ save, skill, attributes }) => Boolean(save || skill || attributes.length), { path: ['attributes'] }),
    z.refine(({ save, skill, attributes, advantages }) => !save || !(skill || attributes.length || advantages.length), {
      path: ['save'],
    }),
  );
export type Check = z.output<typeof checkSchema>;

/** A place in the sheet's list. */
const weapon = z._default(serial, 0);

export const moveSchemas = {
  attack: z.object({ type: z.literal('attack'), ...aim, weapon, situation, narration }).check(isAimed),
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
  use: z.object({ type: z.literal('use'), ability: serial, ...aim, situation, narration }),
  /** Only a full action carries a test. */
  act: z
    .object({ type: z.literal('act'), cost: z.enum(costs), check: optional(checkSchema), difficulty, narration })
    .check(
      z.refine((move) => (move.check ? move.cost === 'full' : move.difficulty === undefined), { path: ['check'] }),
    ),
  end: z.object({ type: z.literal('end'), narration }),
  ambush: z.object({ type: z.literal('ambush'), by: fighterId, weapon, narration }),
  decline: z.object({ type: z.literal('decline'), narration }),
};

export type Moves = { [T in keyof typeof moveSchemas]: z.output<(typeof moveSchemas)[T]> };
