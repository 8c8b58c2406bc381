import type { Patch } from 'immer';
import { frozen, isTree } from '#shared/base/json.ts';

function withChange(tree: unknown, { op, path, value }: Patch, depth = 0): object {
  const key = String(path[depth]);
  if (!isTree(tree) || key === '__proto__') throw new Error(`A patch does not fit at ${path.join('/')}`);
  const copy = Array.isArray(tree) ? [...tree] : { ...tree };
  if (depth < path.length - 1) Reflect.set(copy, key, withChange(tree[key], { op, path, value }, depth + 1));
  else if (op === 'remove') Reflect.deleteProperty(copy, key);
  else Reflect.set(copy, key, value);
  return copy;
}

/**
 * A view after the server's patches, sharing all that they leave alone. They only set and remove keys and replace a
 * map's rows (see `diff`), so the page does without immer. It is frozen, so what is worked out from it is remembered.
 */
export const updated = <T extends object>(view: T, patches: Patch[]): T =>
  frozen(patches.reduce((tree, patch) => withChange(tree, patch) as T, view));
