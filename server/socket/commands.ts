import { refuse } from '#shared/encounter/refusal.ts';
import { limits } from '#shared/protocol/limits.ts';
import type { Ack } from '#shared/protocol/messages.ts';
import { parseCommand } from '#shared/protocol/parse.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import type { Services } from '../services.ts';
import { isSeat } from '../tables/keys.ts';
import type { Order } from '../tables/ledger.ts';
import { Message } from './message.ts';
import { Meter } from './meter.ts';
import { deliver, type Incoming } from './transport.ts';
import type { Connection } from './types.ts';

/** Takes any event that a client sends, and never throws. */
export type Receiver = (from: Connection, incoming: Incoming) => void;

function sizeOf(args: unknown[]): number {
  try {
    return Buffer.byteLength(JSON.stringify(args));
  } catch {
    // Nested too deep to walk.
    return refuse('malformed', { field: 'command' });
  }
}

export function createReceiver({ config, clock, refusals, metrics }: Services): Receiver {
  const meter = config.rateLimit ? new Meter(clock) : null;

  function readOrder(connection: Connection, event: unknown, args: unknown[]): Order {
    const { pass, host } = connection.data;
    const tooFast = meter?.admits(connection) === false;
    if (sizeOf(args) > limits.messageBytes) {
      meter?.slow(connection);
      refuse('message-too-big', { limit: limits.messageBytes / 1024 });
    }
    if (!isSeat(pass.holder)) refuse('spectator');
    if (tooFast) refuse('rate-limited', { what: 'commands', limit: limits.commandsPerSecond });
    if (event !== 'command') refuse('unknown-command');
    const parsed = parseCommand(rulesetOf(host.state.ruleset), args[0]);
    if (!parsed.ok) refuse(parsed.code, parsed.facts);
    return { seat: pass.holder, id: parsed.id, command: parsed.command };
  }

  return (connection, { data: [event, ...args] = [], id }) => {
    const count = metrics?.command();
    let answered = false;
    function acknowledge(ack: Ack): void {
      // Telling the table can still fail after the sender has been answered.
      if (answered) return;
      answered = true;
      count?.(ack);
      if (id !== undefined) deliver(connection, Message.answer(id, ack));
    }
    try {
      connection.data.host.command(connection, readOrder(connection, event, args), acknowledge);
    } catch (error) {
      acknowledge(refusals.of(error, connection.data.pass.table));
    }
  };
}
