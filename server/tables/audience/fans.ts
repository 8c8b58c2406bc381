import { createHash } from 'node:crypto';
import type { FanId } from '#shared/protocol/audience.ts';
import type { Connection } from '../types.ts';

/** A spectator who has given a token. */
export interface Fan {
  id: FanId;
  /** The same for one address and make of browser, so a private window shares it. No client is ever told it. */
  device: string;
}

export const digest = (...parts: string[]): string =>
  createHash('sha256').update(parts.join('\n')).digest('base64url').slice(0, 16);

export function fanOf({ data: { pass, address }, handshake }: Connection, token: string): Fan {
  return { id: digest(pass.table, token), device: digest(pass.hash, address, handshake.headers['user-agent'] ?? '') };
}
