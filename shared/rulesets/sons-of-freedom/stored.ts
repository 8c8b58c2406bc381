import * as z from 'zod/mini';
import { fighterId } from '../../protocol/fields.ts';
import { limits } from '../../protocol/limits.ts';
import { count, optional, outcome, upTo } from '../../protocol/stored.ts';
import { blowEffects } from './blows.ts';
import { weaponSchema } from './schemas.ts';
import type { SonsOfFreedom } from './types.ts';
import { weaponKinds } from './weapons.ts';

const weapon = z.extend(weaponSchema, { kind: z.enum([...weaponKinds, 'fist', 'kick']) });
const pending = z.extend(outcome, { effects: optional(upTo(blowEffects.length, z.enum(blowEffects))) });

export const question = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('defence'), blow: z.object({ total: z.int(), weapon, near: z.boolean() }) }),
  z.object({ kind: z.literal('opportunity') }),
  z.object({ kind: z.literal('chase'), against: z.int() }),
  z.object({ kind: z.literal('verdict'), outcome: pending }),
  z.object({ kind: z.literal('narrate'), part: z.enum(['attack', 'defence', 'closing']) }),
]) satisfies z.ZodMiniType<SonsOfFreedom['question']>;

export const left = z.object({ attacks: count });

export const memo = z.object({
  flight: optional(z.object({ caught: z.boolean(), undecided: upTo(limits.fighters, fighterId) })),
}) satisfies z.ZodMiniType<SonsOfFreedom['memo']>;
