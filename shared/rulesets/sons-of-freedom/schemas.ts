import * as z from 'zod/mini';
import type { Schemas } from '../../encounter/ruleset.ts';
import { amount, bonus, list, word } from '../../protocol/fields.ts';
import { implantIds } from './implants.ts';
import { checkSchema, moveSchemas } from './moves.ts';
import type { SonsOfFreedom } from './types.ts';
import { weaponKinds } from './weapons.ts';

const score = z._default(bonus, 0);
const scores = z.prefault(z.object({ FOR: score, RES: score, AGI: score, INT: score, CAR: score }), {});
const trait = z.optional(z.boolean());

export const weaponSchema = z.object({
  kind: z.enum(weaponKinds),
  name: z.optional(word),
  /** Ammunition, or how many are carried. Without it there is one of what gets spent, and no limit on the rest. */
  count: z.optional(amount),
  effects: z.optional(
    z.object({
      attack: score,
      dodge: z.optional(bonus),
      soak: z.optional(bonus),
      wounds: trait,
      shocks: trait,
      nearOnly: trait,
      throwable: trait,
      armPowered: trait,
      stoppable: trait,
      pointBlank: trait,
      spent: trait,
    }),
  ),
});

export const sheetSchema = z.object({
  occupation: z._default(word, ''),
  /** The points as spent, before the occupation's adjustments. */
  attributes: scores,
  adjustments: scores,
  implants: list(z.enum(implantIds)),
  weapons: list(weaponSchema),
});
export type Sheet = z.output<typeof sheetSchema>;

export const schemas: Schemas<SonsOfFreedom> = { sheet: sheetSchema, check: checkSchema, moves: moveSchemas };
