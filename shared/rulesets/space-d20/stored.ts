import * as z from 'zod/mini';
import { diceExpression } from '../../protocol/fields.ts';
import { optional, yes } from '../../protocol/stored.ts';
import type { SpaceD20 } from './types.ts';

const shot = z.object({ total: z.int(), damage: optional(diceExpression), opportunity: yes });

export const question = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('defence'), shot }),
  z.object({ kind: z.enum(['opportunity', 'ambush']) }),
]) satisfies z.ZodMiniType<SpaceD20['question']>;

export const left = z.object({ standard: z.int(), metres: z.number() });

export const memo = z.object({
  speed: z.number(),
  full: yes,
  moving: optional(z.number()),
  ended: yes,
}) satisfies z.ZodMiniType<SpaceD20['memo']>;
