// Programs compare fingerprints across releases, so what is hashed, and how, must never change. See docs/records.md.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isTree } from '../base/json.ts';
import type { Stretch } from '../table/fights.ts';
import type { LogEntry } from '../table/journal.ts';

/** 80 bits: too many to match by trying edits, and few enough to compare by eye. */
const digits = 20;

/** JSON with its keys in order, so that it does not matter who wrote it. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isTree(value)) return JSON.stringify(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const fields = keys.sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${fields.join(',')}}`;
}

/**
 * The fingerprint of what spectators were told in a stretch of a player's or a spectator's log. A GM's log will not
 * do, since it tells even public events with their secrets. Times are left out: a live page has only its own.
 */
export function fingerprintOf(log: LogEntry[], { from, to }: Stretch): string {
  const hash = sha256.create();
  for (const { seq, action, events, proof } of log) {
    if (seq < from || seq > to) continue;
    const told = { seq, action, proof, events: events.filter((event) => !event.private) };
    if (told.events.length > 0 || proof) hash.update(utf8ToBytes(`${canonical(told)}\n`));
  }
  const hex = bytesToHex(hash.digest()).slice(0, digits);
  return hex.replace(/.{4}(?!$)/g, '$&-');
}
