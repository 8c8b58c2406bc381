// The shapes of what the rules write, for journals that come from outside this server.
import * as z from 'zod/mini';
import type { Outcome } from '../encounter/events.ts';
import type { Condition, Roll } from '../encounter/model.ts';
import { between, fighterId, rollClass, serial } from './fields.ts';
import { limits } from './limits.ts';

// Destructuring `z` would put all of zod into the browser's bundle.
export const optional = z.optional;
export const yes = optional(z.literal(true));
export const upTo = <T extends z.ZodMiniType>(most: number, item: T): z.ZodMiniArray<T> =>
  z.array(item).check(z.maxLength(most));

/** Longer than a name may be typed: copies are numbered, and some labels join several names. */
export const short = z.string().check(z.maxLength(limits.expressionLength));
export const long = z.string().check(z.maxLength(limits.textLength));
export const count = between(0, 1e9);
export const term = z.string().check(z.regex(/^[\w-]{1,60}$/));

export const label = z.object({ kind: term, name: optional(short) });
export const modifier = z.extend(label, { value: z.number(), cancelled: optional(term) });
export const modifiers = upTo(limits.fighters, modifier);
export const die = z.tuple([between(1, limits.sides), between(1, limits.sides)]);
export const dice = upTo(limits.dice, die);

export const roll = z.object({
  kind: term,
  dice,
  modifiers: optional(modifiers),
  total: z.number(),
  expression: optional(short),
  secret: yes,
}) satisfies z.ZodMiniType<Roll>;

export const outcome = z.object({
  hit: z.boolean(),
  critical: optional(z.enum(['attacker', 'defender'])),
  damage: optional(z.number()),
  effects: optional(upTo(limits.listLength, term)),
  soak: optional(modifiers),
  damageRoll: optional(roll),
  save: optional(z.object({ roll, against: z.number(), success: z.boolean() })),
}) satisfies z.ZodMiniType<Outcome>;

export const condition = z.extend(label, {
  id: serial,
  modifiers: optional(upTo(rollClass.options.length, z.object({ on: rollClass, value: z.int() }))),
  damagePerTurn: optional(z.int()),
  stacks: optional(count),
  countdown: optional(z.object({ fighter: fighterId, turns: count, running: yes })),
  until: optional(z.enum(['next-roll', 'next-tick', 'round-end'])),
}) satisfies z.ZodMiniType<Condition>;

/** What a rule set keeps in a table's state, besides its sheets. */
export interface StoredShapes {
  question: z.ZodMiniType<{ kind: string }>;
  left: z.ZodMiniType<Record<string, number>>;
  memo: z.ZodMiniType<object>;
}
