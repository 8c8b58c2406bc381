import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import type { AudienceAnswer } from '#shared/protocol/audience.ts';
import type { Refused } from '#shared/protocol/messages.ts';
import { readAudienceRequest } from '#shared/protocol/parse-audience.ts';
import type { Services } from '../services.ts';
import { Quota } from '../quota.ts';
import type { Connection } from '../tables/types.ts';
import type { MessageLimit } from './message-limit.ts';

/** Answers an `audience` message, and never throws. */
export function createAudienceReceiver(
  { clock, refusals }: Services,
  limit: MessageLimit | null,
): (from: Connection, payload: unknown) => AudienceAnswer | Refused {
  // All spectators have one key, so these are counted by connection. Only a refused one counts against the key.
  const messages = new Quota(clock, limits.audienceMessagesPerSecond, 1000);

  return (connection, payload) => {
    try {
      if (limit && !messages.admits(connection.id)) refuse('audience-too-fast');
      return { ok: true, ...connection.data.host.audience.receive(connection, readAudienceRequest(payload)) };
    } catch (error) {
      limit?.admits(connection);
      return refusals.of(error, connection.data.pass.table);
    }
  };
}
