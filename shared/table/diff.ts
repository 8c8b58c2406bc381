import type { Patch } from 'immer';

type Tree = Record<string, unknown>;

/** Small objects whose fields change together: one patch for the whole is shorter than one for each. */
const replacedWhole = new Set(['turn', 'clock', 'action']);

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** Equality as JSON sees it: a key that holds `undefined` is not there. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isTree(a) || !isTree(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  for (const key in a) if (!sameJson(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

function collect(before: Tree, after: Tree, path: string[], patches: Patch[]): void {
  for (const key in after) {
    const old = before[key];
    const value = after[key];
    if (old === value || value === undefined) continue;
    if (isTree(old) && isTree(value) && !Array.isArray(old) && !Array.isArray(value) && !replacedWhole.has(key)) {
      collect(old, value, [...path, key], patches);
    } else if (!sameJson(old, value)) {
      patches.push({ op: old === undefined ? 'add' : 'replace', path: [...path, key], value });
    }
  }
  for (const key in before) {
    if (after[key] === undefined && before[key] !== undefined) patches.push({ op: 'remove', path: [...path, key] });
  }
}

/** The immer patches that turn one JSON object into another. Lists are replaced whole. */
export function diff<T extends object>(before: T, after: T): Patch[] {
  const patches: Patch[] = [];
  if (isTree(before) && isTree(after)) collect(before, after, [], patches);
  return patches;
}
