import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from '#shared/table/patches.ts';
import { updated } from '#client/connection/updated.ts';

const { tree } = fc.letrec<{ tree: object }>((tie) => ({
  tree: fc.dictionary(
    fc.constantFrom('a', 'b', 'turn', 'rows'),
    fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.array(fc.constantFrom('.', '#'), { maxLength: 2 }), tie('tree')),
    { noNullPrototype: true },
  ),
}));

test('the page applies patches as immer does, and leaves the old view alone', () => {
  const agree = fc.property(tree, tree, (before, after) => {
    const [kept, patches] = [structuredClone(before), diff(before, after)];
    expect(updated(before, patches)).toEqual(patched(kept, patches));
    expect(before).toEqual(kept);
  });
  fc.assert(agree, { seed: 1, numRuns: 500 });
});

test('what a patch leaves alone is shared, and frozen', () => {
  const view = { kael: { sheet: {} }, round: 1 };
  const next = updated(view, [{ op: 'replace', path: ['round'], value: 2 }]);
  expect(next.kael).toBe(view.kael);
  expect(Object.isFrozen(next.kael.sheet)).toBe(true);
});

test.each(['gone', '__proto__'])('a patch under %s does not fit', (key) => {
  expect(() => updated({}, [{ op: 'add', path: [key, 'x'], value: 1 }])).toThrow('does not fit');
});
