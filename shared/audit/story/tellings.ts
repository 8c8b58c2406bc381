import { isTree } from '../../base/json.ts';
import type { StoredEvent } from '../../table/events.ts';
import { demand } from './model.ts';

/** What the public is told in place of a secret, by field. */
const standIns: Record<string, unknown> = { cancelled: 'unsaid', kind: 'numbers', winner: null };

/** Whether `shown` only leaves things out of `full`: fields, or items of a list. */
function isPartOf(shown: unknown, full: unknown): boolean {
  if (!isTree(shown) || !isTree(full)) return shown === full;
  if (!Array.isArray(shown) || !Array.isArray(full)) {
    const agrees = ([key, value]: [string, unknown]): boolean =>
      value === undefined || value === standIns[key] || isPartOf(value, full[key]);
    return Object.entries(shown).every(agrees);
  }
  let matched = 0;
  for (const item of full) if (matched < shown.length && isPartOf(shown[matched], item)) matched += 1;
  return matched === shown.length;
}

/** Whoever gets an event gets its words. */
const wordsOf = (event: object): unknown => 'text' in event && event.text;

/** A journal may tell the GMs more than it tells the others, and never something else. */
export function checkTellings({ event, gm, to }: StoredEvent): void {
  const agrees = !gm || (isPartOf(event, gm) && (wordsOf(event) || '') === (wordsOf(gm) || ''));
  demand(Boolean(event.private) === (to !== undefined) && agrees, 'other-telling');
}
