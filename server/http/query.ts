import * as z from 'zod/mini';
import { between, serial } from '#shared/protocol/fields.ts';

const digits = z.pipe(z.string().check(z.regex(/^\d{1,16}$/)), z.transform(Number));

/** A whole number in a query string. */
export const numberUpTo = (most: number): z.ZodMiniType<number, string> => z.pipe(digits, between(1, most));

export const optionalSeq = z.optional(z.pipe(digits, serial));
