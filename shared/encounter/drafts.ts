import { castDraft, current, isDraft } from 'immer';

/** A value as it stands, only for reading: every step through a draft makes a proxy, and this makes none. */
export const plain = <T>(value: T): T => (isDraft(value) ? current<T>(castDraft(value)) : value);
