// Tables, views and events are plain JSON. These helpers treat them as JSON would.
export type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

export function sizeOf(tree: Tree): number {
  let size = 0;
  for (const key in tree) if (tree[key] !== undefined) size++;
  return size;
}

/** Equality as JSON sees it: a key that holds `undefined` is not there. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isTree(a) || !isTree(b)) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, at) => sameJson(item, b[at]))
    );
  }
  for (const key in a) if (!sameJson(a[key], b[key])) return false;
  return sizeOf(a) === sizeOf(b);
}

/** A deep copy as JSON would make it. The fields named `kept` are not copied, but shared with the original. */
export function copyJson<T>(value: T, kept?: string): T {
  // JSON has no negative zero.
  if (!isTree(value)) return (value === 0 ? 0 : value) as T;
  if (Array.isArray(value)) return value.map((item) => copyJson(item, kept)) as T;
  const copy: Tree = {};
  for (const key in value) {
    if (value[key] !== undefined) copy[key] = key === kept ? value[key] : copyJson(value[key], kept);
  }
  return copy as T;
}

/** Equal to `after`, but made of `before`'s own objects wherever nothing changed, so that `===` finds the changes. */
export function reuseUnchanged<T>(before: unknown, after: T): T {
  if (before === after || !isTree(before) || !isTree(after)) return after;
  if (Array.isArray(before) || Array.isArray(after)) return sameJson(before, after) ? (before as T) : after;
  const merged: Tree = {};
  let unchanged = true;
  for (const key in after) {
    if (after[key] === undefined) continue;
    merged[key] = reuseUnchanged(before[key], after[key]);
    unchanged &&= merged[key] === before[key];
  }
  return (unchanged && sizeOf(before) === sizeOf(merged) ? before : merged) as T;
}

/** Remembers the result for each frozen object, as the sheets in a table's state are. */
export function oncePer<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = work(key);
    if (Object.isFrozen(key)) results.set(key, result);
    return result;
  };
}

/** A `T` in which every field is written out, if only as `undefined`. A new field then needs a decision to compile. */
export type EveryField<T> = T & Record<keyof T, unknown>;

/** Freezes a value through and through. What is frozen already is taken to be so all the way down. */
export function frozen<T>(value: T): T {
  if (isTree(value) && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
