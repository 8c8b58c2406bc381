// The few built-ins that the oldest supported browsers lack. The build puts this first in the page and in each worker.
// Together they are smaller than the code that would fetch them on demand.

const arrayMethods = {
  toReversed(this: unknown[]): unknown[] {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number): unknown[] {
    return [...this].sort(compare);
  },
  toSpliced(this: unknown[], ...change: Parameters<unknown[]['splice']>): unknown[] {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
};

for (const [name, value] of Object.entries(arrayMethods)) {
  if (!(name in Array.prototype))
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}

export {};
