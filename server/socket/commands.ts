import { refuse } from '#shared/encounter/refusal.ts';
import { limits } from '#shared/protocol/limits.ts';
import type { Ack } from '#shared/protocol/messages.ts';
import { parseCommand } from '#shared/protocol/parse.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import type { Services } from '../services.ts';
import { isSeat } from '../tables/keys.ts';
import type { Order } from '../tables/ledger.ts';
import { holdBack } from './transport.ts';
import type { Connection } from './types.ts';

/** A sender this far over the limit is read in sips, so that refusing it does not take up the server. */
const flood = 5 * limits.commandsPerSecond;
const sipMilliseconds = 200;

function sizeOf(payload: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(payload) ?? '');
  } catch {
    // Nested too deep to walk.
    return refuse('malformed', { field: 'command' });
  }
}

/** Returns the handler of the `command` event, which never throws. */
export function commandHandler({ config, clock, refusals }: Services): (from: Connection, args: unknown[]) => void {
  // Counted by key, so a seat's tabs share one allowance. A rate limiter's promise and timer would show in the profile.
  const counts = new Map<string, number>();
  let secondBegan = 0;

  function count(connection: Connection): number {
    const now = clock.now();
    if (Math.abs(now - secondBegan) >= 1000) {
      counts.clear();
      secondBegan = now;
    }
    const { hash } = connection.data.pass;
    const sent = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, sent);
    if (sent > flood) holdBack(connection, sipMilliseconds);
    return sent;
  }

  function readOrder(connection: Connection, payload: unknown): Order {
    const { pass, host } = connection.data;
    const tooFast = config.rateLimit && count(connection) > limits.commandsPerSecond;
    if (!isSeat(pass.holder)) refuse('spectator');
    if (tooFast) refuse('rate-limited', { what: 'commands', limit: limits.commandsPerSecond });
    if (sizeOf(payload) > limits.messageBytes) refuse('message-too-big', { limit: limits.messageBytes / 1024 });
    const parsed = parseCommand(rulesetOf(host.state.ruleset), payload);
    return parsed.ok
      ? { seat: pass.holder, id: parsed.id, command: parsed.command }
      : refuse(parsed.code, parsed.facts);
  }

  return (connection, args) => {
    const callback = args.at(-1);
    const acknowledge = (ack: Ack): void => (typeof callback === 'function' ? callback(ack) : undefined);
    try {
      connection.data.host.command(connection, readOrder(connection, args[0]), acknowledge);
    } catch (error) {
      acknowledge(refusals.of(error, connection.data.pass.table));
    }
  };
}
