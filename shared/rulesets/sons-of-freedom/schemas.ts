import * as z from 'zod/mini';
import {
  amount,
  between,
  bonus,
  name,
  count,
  fighterId,
  list,
  long,
  optional,
  upTo,
  word,
  yes,
} from '../../base/fields.ts';
import { limits } from '../../base/limits.ts';
import { type Outcome, outcome } from '../../encounter/events.ts';
import { entryHead, kit } from '../../encounter/model.ts';
import type { Schemas } from '../../encounter/ruleset.ts';
import { blowEffects } from './constants.ts';
import { implantIds, regions } from './implants.ts';
import { checkSchema, moveSchemas } from './moves.ts';
import type { SonsOfFreedom } from './types.ts';
import { weaponKinds } from './weapons.ts';

const score = z._default(bonus, 0);
const scores = z.prefault(z.object({ FOR: score, RES: score, AGI: score, INT: score, CAR: score }), {});
const trait = optional(z.boolean());

const weaponEffects = z.object({
  attack: score,
  /** What the target gets to dodge it. */
  dodge: optional(bonus),
  /** What the target's RES gets if hit. It changes the damage only. */
  soak: optional(bonus),
  wounds: trait,
  shocks: trait,
  nearOnly: trait,
  /** Can be thrown, near or far, and is then lost. */
  throwable: trait,
  /** Arm strength adds to it. */
  armPowered: trait,
  /** Bulletproof cancels its bonus, its wound and its point-blank damage. */
  stoppable: trait,
  /** When near, `pointBlank` applies. */
  pointBlank: trait,
  /** Each one is good for a single attack. */
  spent: trait,
});
export type WeaponEffects = z.output<typeof weaponEffects>;

const carriedWeapon = z.object({
  kind: z.enum(weaponKinds),
  name: optional(word),
  /** Ammunition, or how many are carried. Without it there is one of what gets spent, and no limit on the rest. */
  count: optional(amount),
  /** Only a custom weapon has effects of its own. */
  effects: optional(weaponEffects),
});

/** Whatever one can strike with. */
const weapon = z.extend(carriedWeapon, { kind: z.enum([...weaponKinds, 'fist', 'kick']) });
export type Weapon = z.output<typeof weapon>;

/** A row like those of the book's table. */
const houseImplant = z.object({
  name,
  region: z.enum(regions),
  initiative: optional(bonus),
  intTests: optional(bonus),
  armAttack: optional(bonus),
  kick: optional(bonus),
  armAbsorb: optional(bonus),
  dodge: optional(bonus),
  resistance: optional(bonus),
  alertness: optional(bonus),
  repair: optional(between(0, 99)),
  bulletproof: trait,
  missiles: trait,
});
export type HouseImplant = z.output<typeof houseImplant>;

const entries = {
  occupation: z.object({ kind: z.literal('occupation'), ...entryHead, adjustments: scores }),
  implant: z.object({ kind: z.literal('implant'), ...houseImplant.shape, ...entryHead }),
  weapon: z.object({
    kind: z.literal('weapon'),
    ...entryHead,
    effects: z.prefault(weaponEffects, {}),
    count: optional(amount),
  }),
};
export type Entry = z.output<(typeof entries)[keyof typeof entries]>;

export const sheetSchema = z.object({
  occupation: z._default(word, ''),
  /** The points as spent, before the occupation's adjustments. */
  attributes: scores,
  adjustments: scores,
  implants: list(z.enum(implantIds)),
  /** Apart from the book's, since programs written for earlier releases throw on an id that they do not know. */
  houseImplants: optional(upTo(limits.listLength, houseImplant)),
  weapons: list(carriedWeapon),
  ...kit,
});
export type Sheet = z.output<typeof sheetSchema>;

export type Check = z.output<typeof checkSchema>;

/** An attack on its way to the defender. */
const blow = z.object({ total: z.int(), weapon, near: z.boolean(), cover: yes, blast: yes });
export type Blow = z.output<typeof blow>;

const hasOwnEffects = ({ effects = [] }: Outcome): boolean =>
  effects.length <= blowEffects.length && effects.every((kind) => blowEffects.some((own) => own === kind));

export const question = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('defence'), blow }),
  z.object({ kind: z.literal('opportunity') }),
  z.object({ kind: z.literal('chase'), against: z.int() }),
  z.object({
    kind: z.literal('verdict'),
    /** Only GMs see the outcome before the verdict. */
    outcome: optional(outcome.check(z.refine(hasOwnEffects))),
    /** It is about an improvised deed, and not an attack. */
    part: optional(z.literal('deed')),
    /** The deed as written, for GMs. The others have it in their log. */
    text: optional(long),
  }),
  z.object({ kind: z.literal('narrate'), part: z.enum(['attack', 'defence', 'closing']) }),
]);

const flight = z.object({
  caught: z.boolean(),
  /** Opponents who have yet to say whether they chase. */
  undecided: upTo(limits.fighters, fighterId),
});
export type Flight = z.output<typeof flight>;

export const turnMemo = z.object({ flight: optional(flight) });

export const fightMemo = z.object({
  /** The reflexes implant counts only from then on. */
  attackResolved: z.boolean(),
});

export const schemas: Schemas<SonsOfFreedom> = {
  sheet: sheetSchema,
  entries,
  check: checkSchema,
  question,
  left: z.object({ attacks: count, metres: optional(count) }),
  turnMemo,
  fightMemo,
  moves: moveSchemas,
};
