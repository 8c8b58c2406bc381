import { applyPatches, enablePatches, type Patch } from 'immer';
import { isTree, sameJson, sizeOf, type Tree } from '../base/json.ts';

enablePatches();

/** Small objects whose fields change together: one patch for the whole is shorter than one for each. */
const replacedWhole = new Set(['turn', 'clock', 'action']);

/** A map's rows are patched one by one, so that a door does not send the whole map. */
const areRowsAlike = (key: string, old: unknown, value: unknown): boolean =>
  key === 'rows' && Array.isArray(old) && Array.isArray(value) && old.length === value.length;

function collect(before: Tree, after: Tree, path: string[], patches: Patch[]): void {
  let kept = 0;
  for (const key in after) {
    const value = after[key];
    if (value === undefined) continue;
    const old = before[key];
    if (old !== undefined) kept++;
    if (old === value) continue;
    if (areRowsAlike(key, old, value)) {
      (value as string[]).forEach((row, y) => {
        if (row !== (old as string[])[y]) patches.push({ op: 'replace', path: [...path, key, y], value: row });
      });
    } else if (
      isTree(old) &&
      isTree(value) &&
      !Array.isArray(old) &&
      !Array.isArray(value) &&
      !replacedWhole.has(key)
    ) {
      collect(old, value, [...path, key], patches);
    } else if (!sameJson(old, value)) {
      patches.push({ op: old === undefined ? 'add' : 'replace', path: [...path, key], value });
    }
  }
  // Most objects lose no key, and counting tells so without looking each one up.
  if (kept === sizeOf(before)) return;
  for (const key in before) {
    if (after[key] === undefined && before[key] !== undefined) patches.push({ op: 'remove', path: [...path, key] });
  }
}

/** The immer patches that turn one JSON object into another. Other lists than a map's rows are replaced whole. */
export function diff<T extends object>(before: T, after: T): Patch[] {
  const patches: Patch[] = [];
  if (isTree(before) && isTree(after)) collect(before, after, [], patches);
  return patches;
}

export const patched = <T extends object>(value: T, patch: Patch[]): T => applyPatches(value, patch);
