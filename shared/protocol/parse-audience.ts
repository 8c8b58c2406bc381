import * as z from 'zod/mini';
import { wellFormed } from '../base/characters.ts';
import { between, optional, read, short } from '../base/fields.ts';
import { limits } from '../base/limits.ts';
import { type AudienceRequest, reactions, tapsIn } from './audience.ts';

const oneLine = (most: number): z.ZodMiniString<string> =>
  z.string().check(z.trim(), z.minLength(1), z.maxLength(most), z.regex(/^\P{Cc}*$/u), z.overwrite(wellFormed));

const random = (least: number): z.ZodMiniString<string> =>
  z.string().check(z.minLength(least), z.regex(/^[\w+/=-]{1,64}$/));

const taps = z
  .partialRecord(z.enum(reactions), between(1, limits.tapsPerMessage))
  .check(z.refine((given) => tapsIn(given) > 0 && tapsIn(given) <= limits.tapsPerMessage));

const request = z.discriminatedUnion('type', [
  z.object({ type: z.literal('listen'), token: optional(random(16)), chat: optional(z.boolean()) }),
  z.object({ type: z.literal('react'), taps }),
  z.object({ type: z.literal('pick'), side: short }),
  z.object({
    type: z.literal('say'),
    id: random(8),
    name: oneLine(limits.nicknameLength),
    text: oneLine(limits.audienceLineLength),
  }),
  z.object({ type: z.enum(['mute', 'unmute']), fan: random(8) }),
]);

/** Reads what a client sent as `audience`, or refuses. */
export const readAudienceRequest = (payload: unknown): AudienceRequest => read(request, payload);
