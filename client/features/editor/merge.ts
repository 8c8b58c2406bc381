import { isTree, sameJson } from '#shared/base/json.ts';

/** Takes `gone` out of a list, one item for each. */
function without(list: unknown[], gone: unknown[]): unknown[] {
  return gone.reduce((rest: unknown[], item) => {
    const place = rest.findIndex((other) => sameJson(other, item));
    return rest.filter((_, index) => index !== place);
  }, list);
}

const kindOf = (item: unknown): unknown => (isTree(item) ? [item.kind, item.name] : item);

/** Their list, less what I took out of `base`, plus what I put in. An item that we both changed is merged in turn. */
function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const [removed, added, theirAdded] = [without(base, mine), without(mine, base), without(theirs, base)];
  const bothRemoved = without(removed, theirs);
  const like = (item: unknown, list: unknown[]): unknown => list.find((other) => sameJson(kindOf(other), kindOf(item)));
  const kept = without(theirs, removed).map((item) => {
    const [was, my] = [like(item, bothRemoved), like(item, added)];
    return was && my && theirAdded.includes(item) ? merge(was, my, item) : item;
  });
  // A weapon that was given away while I was changing it does not come back.
  return [...kept, ...added.filter((item) => like(item, [...theirAdded, ...bothRemoved]) === undefined)];
}

/** My changes to `base`, made again on someone else's newer version. Where we both changed one value, theirs stands. */
export function merge<T>(base: T, mine: T, theirs: T): T {
  if (sameJson(base, theirs)) return mine;
  if (sameJson(base, mine) || sameJson(mine, theirs)) return theirs;
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) return mergeLists(base, mine, theirs) as T;
  if (!isTree(base) || !isTree(mine) || !isTree(theirs)) return theirs;
  const fields = [...new Set([...Object.keys(mine), ...Object.keys(theirs)])];
  return Object.fromEntries(fields.map((field) => [field, merge(base[field], mine[field], theirs[field])])) as T;
}
