// Dice as they are stored. Each type derives from its shape.
import * as z from 'zod/mini';
import { between, optional, serial, short, upTo, yes } from '../base/fields.ts';
import { limits } from '../base/limits.ts';

/** Draws one face, from 1 to `sides`. */
export type Draw = (sides: number) => number;

/** Its sides, then its face. */
const die = z.tuple([between(1, limits.sides), between(1, limits.sides)]);
export type Die = z.output<typeof die>;

export const dice = upTo(limits.dice, die);
const indexes = optional(upTo(limits.dice, serial));

export const rollResult = z.object({
  total: z.number(),
  /** Every die drawn for this result, in drawing order. */
  dice,
  /** Indexes in `dice` of those dropped or re-rolled. */
  discarded: indexes,
  /** Indexes in `dice` of Fate dice, whose faces 1, 2 and 3 stand for −, 0 and +. */
  fate: indexes,
  success: optional(z.boolean()),
  /** The limit on dice stopped an explosion or a re-roll. */
  capped: yes,
});
export type RollResult = z.output<typeof rollResult>;

/** The id of the command that rolled. */
export const nonce = z.string().check(z.regex(/^[^\p{Cc}\p{Cs}]{1,64}$/u));

export const proof = z.object({
  link: short,
  nonce,
  dice: upTo(limits.itemsPerEntry, die),
  /** The commitment of a fresh chain, when this one has run out. */
  next: optional(short),
});
export type Proof = z.output<typeof proof>;
