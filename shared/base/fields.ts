// The fields that commands and stored data are made of. Old data is checked against them too, so a bound here may
// widen but never narrow. A command that needs a stricter rule adds it in its own schema.
import * as z from 'zod/mini';
import { limits } from './limits.ts';
import { refuse } from './refusal.ts';

// Destructuring `z` would put all of zod into the browser's bundle.
export const optional = z.optional;
export const yes = optional(z.literal(true));

const oneLine = /^[^\p{Cc}]*$/u;

/** A short text that may be empty. */
export const word = z.string().check(z.trim(), z.maxLength(limits.nameLength), z.regex(oneLine));
export const name = word.check(z.minLength(1));
export const prose = z.string().check(z.trim(), z.maxLength(limits.textLength));
export const narration = optional(prose);

/** A name as the rules write it. It may be longer than one can be typed: copies are numbered, and labels join names. */
export const short = z.string().check(z.maxLength(limits.expressionLength));
export const long = z.string().check(z.maxLength(limits.textLength));

/** The last part of a catalogue key. The compiler checks what the rules write, and an import words all that it reads. */
export const keyword = <T extends string>(): z.ZodMiniType<T> =>
  z.custom<T>((value) => typeof value === 'string' && /^[\w-]{1,60}$/.test(value));

export const between = (min: number, max: number): z.ZodMiniNumberFormat => z.int().check(z.gte(min), z.lte(max));
export const bonus = between(-99, 99);
export const amount = between(0, 9_999);
export const count = between(0, 1e9);
export const serial = z.int().check(z.gte(0));
export const difficulty = optional(between(-99, 999));

/** The fixed shapes keep names such as `__proto__` from ever being used as keys. */
export const fighterId = z.string().check(z.regex(/^f\d{1,15}(-\d{1,3})?$/));
export const seatId = z.string().check(z.regex(/^s\d{1,15}$/));
export const portraitId = z.string().check(z.regex(/^[\w-]{16,64}$/));

export const upTo = <T extends z.ZodMiniType>(most: number, item: T): z.ZodMiniArray<T> =>
  z.array(item).check(z.maxLength(most));

export const list = <T extends z.ZodMiniType>(item: T): z.ZodMiniDefault<z.ZodMiniArray<T>> =>
  z._default(upTo(limits.listLength, item), () => []);

export const keyed = <T extends z.ZodMiniType>(
  most: number,
  key: z.ZodMiniString<string>,
  value: T,
): z.ZodMiniRecord<z.ZodMiniString<string>, T> =>
  z.record(key, value).check(z.refine((record) => Object.keys(record).length <= most));

/** Reads a value by its schema, or refuses and names the field. `within` is the path that leads to the value. */
export function read<T>(schema: z.ZodMiniType<T>, value: unknown, within: string[] = []): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = [...within, ...(issue?.path ?? [])].map(String).join('.').slice(0, 100) || 'command';
  if (issue?.code !== 'too_big') return refuse('malformed', { field });
  return refuse(issue.origin === 'string' ? 'too-long' : 'too-big', { field, limit: Number(issue.maximum) });
}
