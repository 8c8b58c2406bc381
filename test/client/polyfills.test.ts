import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';

const { toReversed, toSorted, toSpliced } = Array.prototype;
const native = { toReversed, toSorted, toSpliced };

test('the polyfills give what the built-ins give, and do not show in a loop', async () => {
  onTestFinished(() => void Object.assign(Array.prototype, native));
  for (const name of Object.keys(native)) Reflect.deleteProperty(Array.prototype, name);
  await import('#client/browser/polyfills.ts');
  expect(Object.keys(Array.prototype)).toEqual([]);

  const small = fc.integer({ min: -6, max: 12 });
  fc.assert(
    fc.property(fc.array(small), fc.array(small, { maxLength: 4 }), (list, change) => {
      const calls = { toReversed: [], toSorted: [(a: number, b: number) => b - a], toSpliced: change };
      for (const [name, args] of Object.entries(calls)) {
        expect(Object.freeze(list)[name](...args)).toEqual(native[name].apply(list, args));
      }
    }),
    { seed: 1 },
  );
});
