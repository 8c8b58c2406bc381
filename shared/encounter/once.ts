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
