import { castDraft, current, isDraft } from 'immer';

/** A value as it stands, only for reading: every step through a draft makes a proxy, and this makes none. */
export const plain = <T>(value: T): T => (isDraft(value) ? current<T>(castDraft(value)) : value);

/** A copy as JSON would make it, which shares nothing with the draft that it was built from. */
export function detached<T>(value: T): T {
  // JSON has no negative zero.
  if (typeof value !== 'object' || value === null) return (value === 0 ? 0 : value) as T;
  if (Array.isArray(value)) return value.map(detached) as T;
  const copy: Partial<T> = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = detached(value[key]);
  return copy as T;
}
