import { read } from '#shared/base/fields.ts';
import { limits } from '#shared/base/limits.ts';
import { orRefusal, refuse } from '#shared/base/refusal.ts';
import { anySquare } from '#shared/map/model.ts';
import type { Ack, Refused } from '#shared/protocol/messages.ts';
import { parseCommand } from '#shared/protocol/parse.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import type { SeatId } from '#shared/table/state.ts';
import type { Services } from '../services.ts';
import { isSeat } from '../tables/keys.ts';
import type { Submission } from '../tables/ledger.ts';
import type { Connection } from '../tables/types.ts';
import { createAudienceReceiver } from './audience.ts';
import { MessageLimit } from './message-limit.ts';

/** Takes any event that a client sends, and never throws. The last argument is a function if it waits for an answer. */
export type Receiver = (from: Connection, event: unknown, args: unknown[]) => void;

function sizeOf(args: unknown[]): number {
  try {
    return Buffer.byteLength(JSON.stringify(args));
  } catch {
    // Nested too deep to walk.
    return refuse('malformed', { field: 'command' });
  }
}

function isSmall(args: unknown[]): boolean {
  const size = orRefusal(() => sizeOf(args));
  return typeof size === 'number' && size <= limits.messageBytes;
}

export function createReceiver(services: Services): Receiver {
  const { config, clock, refusals, metrics } = services;
  const limit = config.rateLimit ? new MessageLimit(clock) : null;
  const fromAudience = createAudienceReceiver(services, limit);

  /** Refuses a message that is too big, too soon or from a spectator. */
  function senderOf(connection: Connection, args: unknown[]): SeatId {
    const { pass } = connection.data;
    const tooFast = limit?.admits(connection) === false;
    if (sizeOf(args) > limits.messageBytes) {
      limit?.slow(connection);
      refuse('message-too-big', { limit: limits.messageBytes / 1024 });
    }
    if (!isSeat(pass.holder)) refuse('spectator');
    if (tooFast) refuse('rate-limited', { what: 'commands', limit: limits.commandsPerSecond });
    return pass.holder;
  }

  function point(connection: Connection, args: unknown[]): { ok: true } | Refused {
    try {
      connection.data.host.point({ seat: senderOf(connection, args), at: read(anySquare, args[0], ['at']) });
      return { ok: true };
    } catch (error) {
      return refusals.of(error, connection.data.pass.table);
    }
  }

  function readSubmission(connection: Connection, event: unknown, args: unknown[]): Submission {
    const { pass, host } = connection.data;
    const seat = senderOf(connection, args);
    if (event !== 'command') refuse('unknown-command');
    const parsed = parseCommand(rulesetOf(host.state.ruleset), args[0], connection.data.protocol);
    if (!parsed.ok) refuse(parsed.code, parsed.facts);
    return { actor: { kind: 'seat', seat }, keyHash: pass.hash, id: parsed.id, command: parsed.command };
  }

  return (connection, event, given) => {
    const last = given.at(-1);
    const reply = typeof last === 'function' ? last : undefined;
    const args = reply ? given.slice(0, -1) : given;
    if (event === 'ping' && args.length === 0) {
      // It counts towards the limit only so that a flood of them is slowed.
      limit?.admits(connection);
      return reply?.({ now: clock.now() });
    }
    if (event === 'looking' && typeof args[0] === 'boolean' && args.length === 1) {
      limit?.admits(connection);
      connection.data.host.setLooking(connection, args[0]);
      return reply?.({ ok: true });
    }
    if (event === 'point') {
      const answer = point(connection, args);
      return reply?.(answer);
    }
    // One that is too big goes on, to be refused and slowed like any other.
    if (event === 'audience' && isSmall(args)) {
      const answer = fromAudience(connection, args[0]);
      return reply?.(answer);
    }
    const count = metrics?.command();
    let answered = false;
    function acknowledge(ack: Ack): void {
      // Telling the table can still fail after the sender has been answered.
      if (answered) return;
      answered = true;
      count?.(ack);
      reply?.(ack);
    }
    try {
      connection.data.host.command(connection, readSubmission(connection, event, args), acknowledge);
    } catch (error) {
      acknowledge(refusals.of(error, connection.data.pass.table));
    }
  };
}
