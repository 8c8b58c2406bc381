import * as z from 'zod/mini';
import type { Schemas } from '../../encounter/ruleset.ts';
import { amount, between, bonus, conditionEffects, diceExpression, list, name, word } from '../../protocol/fields.ts';
import { checkSchema, moveSchemas } from './moves.ts';
import { defaultSpeed } from './numbers.ts';
import { armourKinds, costs } from './sheet.ts';
import type { SpaceD20 } from './types.ts';

const score = z._default(bonus, 0);

const ability = z.object({
  name,
  /** Casting an `ability` is for mystics; anyone may use an `item`. */
  kind: z._default(z.enum(['ability', 'item']), 'ability'),
  cost: z._default(z.enum(costs), 'standard'),
  /** With a comparison, such as `d20+4>=15`, the effects need a success. */
  roll: z.optional(diceExpression),
  damage: z.optional(diceExpression),
  healing: z.optional(diceExpression),
  /** Lasts for that many of the target's coming turns, or until removed. */
  condition: z.optional(z.object({ name, ...conditionEffects, turns: z.optional(between(1, 99)) })),
  uses: z.optional(amount),
});
export type Ability = z.output<typeof ability>;

export const sheetSchema = z.object({
  species: z._default(word, ''),
  class: z._default(word, ''),
  level: z._default(between(0, 99), 0),
  attributes: z.prefault(z.object({ FOR: score, DES: score, CON: score }), {}),
  extraAttributes: list(z.object({ name, value: score })),
  skills: list(z.object({ name, rank: between(0, 99) })),
  /** `bonus` goes to the `tests` named, and `speed` is in metres. */
  advantages: list(z.object({ name, bonus: score, tests: list(name), speed: score })),
  weapons: list(z.object({ name, proficiency: score, damage: diceExpression })),
  /** `value` replaces the usual one for that kind. */
  armour: z.prefault(
    z.object({ kind: z._default(z.enum(armourKinds), 'none'), proficiency: score, value: z.optional(between(0, 99)) }),
    {},
  ),
  abilities: list(ability),
  speed: z._default(between(0, 999), defaultSpeed),
  hp: z._default(amount, 0),
  initiativeBonus: score,
});
export type Sheet = z.output<typeof sheetSchema>;

export const schemas: Schemas<SpaceD20> = { sheet: sheetSchema, check: checkSchema, moves: moveSchemas };
