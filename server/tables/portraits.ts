import { createHash } from 'node:crypto';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import type { Store, StoredPortrait } from '../store/store.ts';
import type { Ledger } from './ledger.ts';

/** Raster formats only, by how their first bytes read in hex: an SVG could carry a script. */
const signatures = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250/,
};

export function pictureType(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 12);
  return Object.entries(signatures).find(([, signature]) => signature.test(start))?.[0] ?? refuse('not-a-picture');
}

/** Refuses what no table may keep. A map's picture is kept with the portraits, and is the largest of them. */
export function portraitOf(bytes: Buffer): StoredPortrait {
  if (bytes.length > limits.mapPictureBytes) refuse('message-too-big', { limit: limits.mapPictureBytes / 1024 });
  pictureType(bytes);
  return { id: createHash('sha256').update(bytes).digest().toString('base64url', 0, 15), bytes };
}

/** Returns false if the table has all the portraits that it may. Call it from the table's queue. */
export async function keepPortrait(ledger: Ledger, store: Store, portrait: StoredPortrait): Promise<boolean> {
  await ledger.refresh();
  if (ledger.fullness >= 100) refuse('table-has-no-room');
  // Pictures cannot be deleted, so a map's must leave room to play. They are stored as base64.
  const { length } = portrait.bytes;
  const isCrowding = length > limits.portraitBytes && ledger.fullnessWith((length * 4) / 3) >= limits.nearlyFull;
  if (isCrowding && !(await store.portrait(ledger.id, portrait.id))) refuse('no-room-for-picture');
  const kept = await store.putPortrait(ledger.id, portrait, limits.portraits);
  await ledger.refresh();
  return kept;
}
