import * as z from 'zod/mini';
import { amount, fighterId, keyed, list, narration, word } from '../../base/fields.ts';
import { limits } from '../../base/limits.ts';
import { aim as aimedAt, isAimed } from '../../encounter/model.ts';
import { blowEffects, defences } from './constants.ts';
import { implantIds } from './implants.ts';

/** Implants that apply are declared for the player, unless named here. */
const without = z.optional(list(z.enum(implantIds)));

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
  verdict: z.object({
    type: z.literal('verdict'),
    ruling: z.enum(['confirm', 'adjust', 'void']),
    /** What `adjust` puts in place of the computed result. */
    outcome: z.optional(adjusted),
    /** In a blast, the same for some of the caught. The others' results are confirmed. */
    outcomes: z.optional(keyed(limits.fighters, fighterId, adjusted)),
    narration,
  }),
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
