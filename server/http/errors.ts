import type { ErrorRequestHandler } from 'express';
import type { RefusalCode } from '#shared/base/keys.ts';
import { type Refusal, refusal } from '#shared/base/refusal.ts';
import type { Refusals } from '../refusals.ts';

/** Any other refusal is a 400. */
const statuses: Partial<Record<RefusalCode, number>> = {
  'bad-key': 401,
  'bad-community-key': 401,
  'gm-only': 403,
  'members-only': 403,
  'referees-only': 403,
  'founder-only': 403,
  'not-your-character': 403,
  'own-duel': 403,
  'own-rival': 403,
  'own-character': 403,
  'community-table': 403,
  gone: 404,
  'changed-meanwhile': 409,
  'entry-changed': 409,
  'limits-changed': 409,
  'name-taken': 409,
  'invitation-only': 403,
  'seats-only': 403,
  'not-an-invitation': 403,
  'table-closed': 403,
  'create-key': 403,
  'outbound-off': 403,
  'not-found': 404,
  'table-deleted': 404,
  'too-many-seats': 409,
  'too-many-portraits': 409,
  'table-has-no-room': 409,
  'no-room-for-picture': 409,
  'message-too-big': 413,
  'archive-too-big': 413,
  'not-a-picture': 415,
  'rate-limited': 429,
  'stored-too-much': 429,
  internal: 500,
  'table-damaged': 500,
  retry: 503,
  'archive-busy': 503,
  'store-failed': 503,
  'server-full': 507,
};

/** Express and its body parser mark the errors that are the sender's with a 4xx status. */
function sendersFault(error: unknown): Refusal | null {
  if (!(error instanceof Error && 'status' in error) || Number(error.status) >= 500) return null;
  if (error.status === 413 && 'limit' in error)
    return refusal('message-too-big', { limit: Number(error.limit) / 1024 });
  return refusal('malformed', { field: error instanceof URIError ? 'path' : 'body' });
}

export const answerErrors =
  (refusals: Refusals): ErrorRequestHandler =>
  (error, _request, response, _next) => {
    const fault = sendersFault(error);
    const { code, facts, message } = fault ? refusals.explain(fault) : refusals.of(error);
    if (response.headersSent) response.destroy();
    else response.status(statuses[code] ?? 400).json({ code, facts, message });
  };
