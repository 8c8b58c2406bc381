import * as z from 'zod/mini';
import { parseExpression } from '../dice/notation.ts';
import { rollClasses } from '../encounter/model.ts';
import { limits } from './limits.ts';

const oneLine = /^[^\p{Cc}]*$/u;

/** A short text that may be empty. */
export const word = z.string().check(z.trim(), z.maxLength(limits.nameLength), z.regex(oneLine));
export const name = word.check(z.minLength(1));
export const prose = z.string().check(z.trim(), z.maxLength(limits.textLength));
export const narration = z.optional(prose);

export const between = (min: number, max: number): z.ZodMiniNumberFormat => z.int().check(z.gte(min), z.lte(max));
export const bonus = between(-99, 99);
export const amount = between(0, 9_999);
export const serial = z.int().check(z.gte(0));

/** The fixed shapes keep names such as `__proto__` from ever being used as keys. */
export const fighterId = z.string().check(z.regex(/^f\d{1,15}(-\d{1,3})?$/));
export const seatId = z.string().check(z.regex(/^s\d{1,15}$/));
export const portraitId = z.string().check(z.regex(/^[\w-]{16,64}$/));

export const list = <T extends z.ZodMiniType>(item: T): z.ZodMiniDefault<z.ZodMiniArray<T>> =>
  z._default(z.array(item).check(z.maxLength(limits.listLength)), () => []);

/** One result's worth of dice notation, as sheets hold it. */
export const diceExpression = z.string().check(
  z.trim(),
  z.refine((text) => {
    const parsed = parseExpression(text);
    return parsed.ok && parsed.expression.repeat === 1;
  }),
);

export const rollClass = z.enum([...rollClasses, 'any']);

export const conditionEffects = {
  modifiers: list(z.object({ on: rollClass, value: bonus })),
  damagePerTurn: z._default(bonus, 0),
};

export const appearance = {
  name,
  colour: z.optional(z.string().check(z.regex(/^#[0-9a-f]{6}$/i))),
  /** The id of a picture stored beside the table, so that updates never carry it. */
  portrait: z.optional(portraitId),
};
