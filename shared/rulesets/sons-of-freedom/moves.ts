import * as z from 'zod/mini';
import { amount, between, fighterId, keyed, list, narration, short, word } from '../../base/fields.ts';
import { limits } from '../../base/limits.ts';
import { aim as aimedAt, isAimed, situation } from '../../encounter/model.ts';
import { blowEffects, defences } from './constants.ts';
import { implantIds } from './implants.ts';
import { attributes } from './sheet.ts';

export const checkSchema = z.object({ attribute: z.enum(attributes) });

/** Implants that apply are declared for the player, unless named here. */
const without = z.optional(list(z.union([z.enum(implantIds), short.check(z.startsWith('implant:'))])));

const adjusted = z.object({
  hit: z.boolean(),
  damage: z._default(amount, 0),
  critical: z.optional(z.enum(['attacker', 'defender'])),
  effects: list(z.enum(blowEffects)),
});

export const moveSchemas = {
  attack: z
    .object({
      type: z.literal('attack'),
      ...aimedAt,
      /** `fist`, `kick`, or a weapon's kind followed by `:name` if it has one. */
      with: z.string(),
      /** On a map, the map decides. */
      range: z._default(z.enum(['near', 'far']), 'near'),
      thrown: z._default(z.boolean(), false),
      aim: z.optional(word),
      situation,
      narration,
      without,
    })
    .check(isAimed),
  defend: z.object({ type: z.literal('defend'), with: z.enum(defences), narration, without }),
  flee: z.object({ type: z.literal('flee'), narration }),
  chase: z.object({ type: z.literal('chase'), narration }),
  decline: z.object({ type: z.literal('decline'), narration }),
  pass: z.object({ type: z.literal('pass'), narration }),
  surrender: z.object({ type: z.literal('surrender'), narration }),
  improvise: z.object({ type: z.literal('improvise'), narration }),
  verdict: z.object({
    type: z.literal('verdict'),
    ruling: z.enum(['confirm', 'adjust', 'void']),
    /** What `adjust` puts in place of the computed result. */
    outcome: z.optional(adjusted),
    /** In a blast, the same for some of the caught. The others' results are confirmed. */
    outcomes: z.optional(keyed(limits.fighters, fighterId, adjusted)),
    narration,
  }),
  testDeed: z.object({ type: z.literal('testDeed'), check: checkSchema, difficulty: between(-99, 999), narration }),
  sendBack: z.object({
    type: z.literal('sendBack'),
    part: z.enum(['attack', 'defence']),
    /** In a blast, whose defence. */
    of: z.optional(fighterId),
    narration,
  }),
  narrate: z.object({ type: z.literal('narrate'), narration }),
};

export type Moves = { [T in keyof typeof moveSchemas]: z.output<(typeof moveSchemas)[T]> };
