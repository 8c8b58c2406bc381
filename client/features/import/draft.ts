import { Remembered } from '#client/browser/remembered.svelte.ts';

export const importDraft = (ruleset: string): Remembered<string> => new Remembered(`import:${ruleset}`, '');

/** More than a person types over at once. */
const longestMend = 80;

/** Whether a change brings another text, to which the answers given so far do not apply. */
export function replaces(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [removed, added] = [before.length - start - end, after.length - start - end];
  return start + end === 0 || (removed > 0 && added > longestMend);
}
