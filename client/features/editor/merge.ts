import { isTree, sameJson } from '#shared/base/json.ts';

/** Takes `gone` out of a list, one item for each. */
function without(list: unknown[], gone: unknown[]): unknown[] {
  return gone.reduce((rest: unknown[], item) => {
    const place = rest.findIndex((other) => sameJson(other, item));
    return rest.filter((_, index) => index !== place);
  }, list);
}

const kindOf = (item: unknown): unknown => (isTree(item) ? [item.kind, item.name] : item);

/** Their list, less what I took out of `base`, plus what I put in. An item that we both changed stays theirs. */
function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const [removed, theirAdded] = [without(base, mine), without(theirs, base)];
  const isTheirs = (item: unknown): boolean => theirAdded.some((other) => sameJson(kindOf(other), kindOf(item)));
  return [...without(theirs, removed), ...without(mine, base).filter((item) => !isTheirs(item))];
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
