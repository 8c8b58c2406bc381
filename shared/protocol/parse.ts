import * as z from 'zod/mini';
import { read, serial } from '../base/fields.ts';
import { orRefusal, type Refusal, refuse } from '../base/refusal.ts';
import type { Move, Ruleset } from '../encounter/ruleset.ts';
import { schemasOf } from '../rulesets/schemas.ts';
import { type Command, coreMoves, gmCommands, seatCommands, type TableCommand } from '../table/commands/schemas.ts';
import { protocolVersion } from './messages.ts';

const envelope = z.object({ id: z.string().check(z.regex(/^[^\p{Cc}\p{Cs}]{8,64}$/u)), type: z.string() });
const answering = z.object({ prompt: serial });
const tableSchemas = new Map<string, z.ZodMiniType<object>>(Object.entries({ ...seatCommands, ...gmCommands }));

function readCommand(rules: Ruleset, type: string, payload: unknown, protocol: number): Command {
  const schema = tableSchemas.get(type);
  // The map pairs each type with its own schema, which the compiler cannot follow.
  if (schema) return { ...read(schema, payload), type } as TableCommand;
  const moves: Record<string, z.ZodMiniType<Move>> = Object.hasOwn(coreMoves, type)
    ? coreMoves
    : schemasOf(rules).moves;
  const moveSchema = (Object.hasOwn(moves, type) && moves[type]) || refuse('unknown-command');
  return {
    type: 'answer',
    prompt: read(answering, payload).prompt,
    move: read(moveSchema, payload),
    mapBlind: protocol < 2,
  };
}

/** Reads what a client sent. The server's own commands cannot come this way. */
export function parseCommand(
  rules: Ruleset,
  payload: unknown,
  protocol = protocolVersion,
): { ok: true; id: string; command: Command } | Refusal {
  return orRefusal(() => {
    const { id, type } = read(envelope, payload);
    return { ok: true as const, id, command: readCommand(rules, type, payload, protocol) };
  });
}
