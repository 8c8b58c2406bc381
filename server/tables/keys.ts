import { createHash, createHmac, randomInt } from 'node:crypto';
import type { TableState, Viewer } from '#shared/table/state.ts';
import type { StoredKey } from '../store/store.ts';

/** A key that was found valid. */
export interface Pass {
  table: string;
  hash: string;
  holder: string;
}

/** The holders that are not seats. Everyone who has one of these links has the same key. */
export const sharedHolders = ['player', 'spectator'] as const;

export const isSeat = (holder: string): boolean => !sharedHolders.some((shared) => shared === holder);

// Chat apps read `_` as formatting, and drop punctuation from the end of a link.
const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

const keyLength = 24;

const token = (length: number): string =>
  Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');

export const isToken = (value: unknown): value is string => typeof value === 'string' && /^\w{1,64}$/.test(value);

export const newTableId = (): string => token(12);

/** Longer than a table's, so that the two never clash as owners of contacts and letters. */
export const newCommunityId = (): string => token(13);

export const hashKey = (key: string): string => createHash('sha256').update(key).digest('base64url');

/** 142 random bits. */
export const newKey = (): string => token(keyLength);

/** The same request to join always leads to the same key, so repeating it takes no second seat. */
export function keyForRequest(invitation: string, requestId: string): string {
  const bytes = createHmac('sha256', invitation).update(requestId).digest().subarray(0, keyLength);
  return Array.from(bytes, (byte) => alphabet.charAt(byte % alphabet.length)).join('');
}

/** A seat's key is shown once, and only its hash is kept. */
export function mintKey(holder: string, key = newKey()): { key: string; stored: StoredKey } {
  return { key, stored: { holder, hash: hashKey(key), readable: isSeat(holder) ? null : key } };
}

/** Null for the invitation, which sees nothing, and for a seat that is gone. */
export function viewerOf(state: TableState, holder: string): Viewer | null {
  if (holder === 'spectator') return { role: 'spectator' };
  const role = state.seats[holder]?.role;
  return role ? { role, seat: holder } : null;
}
