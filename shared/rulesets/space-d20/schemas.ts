import * as z from 'zod/mini';
import { amount, between, bonus, list, name, optional, upTo, word, yes } from '../../base/fields.ts';
import { limits } from '../../base/limits.ts';
import { entryHead, kit, namedCondition } from '../../encounter/model.ts';
import type { Schemas } from '../../encounter/ruleset.ts';
import { parseSheetDice } from './attribute-terms.ts';
import { defaultSpeed } from './constants.ts';
import { checkSchema, moveSchemas } from './moves.ts';
import { armourKinds, costs } from './sheet.ts';
import type { SpaceD20 } from './types.ts';

/** One result's worth of dice notation, as sheets hold it. */
export const diceExpression = z.string().check(
  z.trim(),
  z.refine((text) => {
    const parsed = parseSheetDice(text);
    return parsed.ok && parsed.expression.repeat === 1;
  }),
);

const score = z._default(bonus, 0);

/** What a weapon or an ability covers, in metres. Without a range it reaches whatever is in sight. */
const reach = {
  range: optional(z.union([z.literal('melee'), between(1, 9_999)])),
  blast: optional(between(1, 99)),
};

const ability = z.object({
  name,
  /** Casting an `ability` is for mystics; anyone may use an `item`. */
  kind: z._default(z.enum(['ability', 'item']), 'ability'),
  cost: z._default(z.enum(costs), 'standard'),
  /** With a comparison, such as `d20+4>=15`, the effects need a success. */
  roll: optional(diceExpression),
  damage: optional(diceExpression),
  healing: optional(diceExpression),
  condition: optional(namedCondition),
  uses: optional(amount),
  /** It is rolled to hit, and its target gets Reflex. */
  attack: optional(z.boolean()),
  ...reach,
});
export type Ability = z.output<typeof ability>;

/** `bonus` goes to the `tests` named, and `speed` is in metres. */
const advantage = z.object({ name, bonus: score, tests: list(name), speed: score });

/** What a species or a class gives. An attribute is `FOR`, `DES`, `CON` or the name of an extra one. */
const origin = {
  ...entryHead,
  attributes: list(z.object({ name, value: score })),
  advantages: list(advantage),
  skills: list(z.object({ name, rank: between(1, 99) })),
  hp: z._default(between(-99, 999), 0),
};

const entries = {
  species: z.object({ kind: z.literal('species'), ...origin }),
  class: z.object({ kind: z.literal('class'), ...origin }),
  attribute: z.object({ kind: z.literal('attribute'), ...entryHead }),
  skill: z.object({ kind: z.literal('skill'), ...entryHead, attribute: optional(name) }),
  weapon: z.object({ kind: z.literal('weapon'), ...entryHead, damage: diceExpression, ...reach }),
  armour: z.object({
    kind: z.literal('armour'),
    ...entryHead,
    weight: z.enum(['light', 'medium', 'heavy']),
    value: optional(between(0, 99)),
  }),
  ability: z.extend(ability, { kind: z.literal('ability'), ...entryHead }),
  item: z.extend(ability, { kind: z.literal('item'), ...entryHead }),
};
export type Entry = z.output<(typeof entries)[keyof typeof entries]>;

/** One thing that a species or a class has added to a sheet. Hit points have no name, and an advantage no value. */
const grant = z.object({
  by: z.enum(['species', 'class']),
  to: z.enum(['attribute', 'skill', 'advantage', 'hp']),
  name: word,
  value: between(-99, 999),
});
export type Grant = z.output<typeof grant>;

export const sheetSchema = z.object({
  species: z._default(word, ''),
  class: z._default(word, ''),
  level: z._default(between(0, 99), 0),
  attributes: z.prefault(z.object({ FOR: score, DES: score, CON: score }), {}),
  extraAttributes: list(z.object({ name, value: score })),
  /** `attribute` is what the skill is usually rolled on: `FOR`, `DES`, `CON` or the name of an extra one. */
  skills: list(z.object({ name, rank: between(0, 99), attribute: optional(name) })),
  advantages: list(advantage),
  /** The numbers above hold these already. They are kept so that another species or class can take their place. */
  granted: optional(upTo(limits.listLength * 8, grant)),
  weapons: list(z.object({ name, proficiency: score, damage: diceExpression, ...reach })),
  /** With weapons that were given away. */
  proficiencies: optional(upTo(limits.listLength, z.object({ name, proficiency: score }))),
  /** `value` replaces the usual one for that kind. */
  armour: z.prefault(
    z.object({
      kind: z._default(z.enum(armourKinds), 'none'),
      proficiency: score,
      value: optional(between(0, 99)),
      name: optional(name),
    }),
    {},
  ),
  abilities: list(ability),
  speed: z._default(between(0, 999), defaultSpeed),
  hp: z._default(amount, 0),
  initiativeBonus: score,
  ...kit,
});
export type Sheet = z.output<typeof sheetSchema>;

/** An attack on its way to the defender. */
const shot = z.object({
  total: z.int(),
  /** The weapon's damage dice. Players do not see those of a veiled attacker. */
  damage: optional(diceExpression),
  opportunity: yes,
  cover: yes,
  /** What an ability does on a hit, besides its damage. */
  effects: optional(z.pick(ability, { kind: true, name: true, healing: true, condition: true })),
});
export type Shot = z.output<typeof shot>;

export const question = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('defence'), shot }),
  // One that a walk has `provoked` needs range and sight. One that the GM grants does not.
  z.object({ kind: z.literal('opportunity'), provoked: yes }),
  z.object({ kind: z.literal('ambush') }),
]);

export const turnMemo = z.object({
  speed: z.number(),
  full: yes,
  /** The metres of a move that waits for its opportunity attacks. */
  moving: optional(z.number()),
  ended: yes,
});

export const fightMemo = z.object({});

export const schemas: Schemas<SpaceD20> = {
  sheet: sheetSchema,
  entries,
  check: checkSchema,
  question,
  left: z.object({ standard: z.int(), metres: z.number() }),
  turnMemo,
  fightMemo,
  moves: moveSchemas,
};
