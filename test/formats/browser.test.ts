// What a browser keeps: the library, sheet files and its own storage.
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { formatWith, upgradeVersioned, withDefaults } from '#shared/base/format.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { readEntry, readLibraryFile } from '#shared/sheets/library.ts';
import { readSheets } from '#shared/sheets/read.ts';
import { slot } from '#client/browser/storage.ts';

const fixture = (name: string) => readFileSync(`test/fixtures/browser-1/${name}.json`, 'utf8');

test('a version-1 library opens whole, with the most extreme values that it could hold', () => {
  const { entries } = JSON.parse(fixture('library'));
  const fighters = entries.map(({ fighters }: { fighters: unknown }) => ({ fighters }));
  expect(readLibraryFile(fixture('library'))).toMatchObject({ ok: true, unreadable: 0, entries: fighters });
  expect(readEntry({ ...entries[0], version: 99 })).toBeUndefined();
});

test.each(rulesets)('version-1 sheet JSON of $id opens whole', async (rules) => {
  const text = fixture(`${rules.id}.sheets`);
  const { sheets, problems } = await readSheets(rules, text);
  expect(problems).toEqual([]);
  expect(sheets.map(({ character }) => character)).toMatchObject(JSON.parse(text).characters);
});

describe('a format that has changed twice', () => {
  const format = formatWith(
    ({ text, ...rest }: { text: string }) => ({ ...rest, lines: text.split('\n') }),
    (old: { lines: string[] }) => ({ ...old, count: old.lines.length }),
  );

  test('upgrades a record from any version, and gives nothing for a newer or a broken one', () => {
    const records = [{ version: 1, text: 'a\nb' }, { version: 2, lines: ['a', 'b'] }, { version: 4 }, { version: 1 }];
    const today = { version: 3, lines: ['a', 'b'], count: 2 };
    expect(records.map((record) => upgradeVersioned(format, record))).toEqual([today, today, undefined, undefined]);
  });

  test('is read from storage by a newer page, and is not overwritten by an older one', () => {
    const items = new Map([['rodada:draft', '{"format":1,"value":{"text":"a"}}']]);
    vi.stubGlobal('localStorage', {
      getItem: (key: string) => items.get(key) ?? null,
      setItem: (key: string, text: string) => items.set(key, text),
      removeItem: (key: string) => items.delete(key),
    });
    onTestFinished(() => void vi.unstubAllGlobals());
    const [newer, older] = [slot<object>('draft', {}, { format }), slot<object>('draft', {})];
    expect(newer.read()).toEqual({ lines: ['a'], count: 1 });

    expect(newer.write({ lines: [], count: 0 })).toBe(true);
    expect([older.read(), older.write({ text: 'b' }), older.read()]).toEqual([{}, false, { text: 'b' }]);
    older.clear();
    expect(newer.read()).toEqual({ lines: [], count: 0 });
  });
});

test('defaults are filled in at any depth, and all else is left as it was stored', () => {
  const item = z.object({ name: z.string().check(z.trim(), z.maxLength(2)), uses: z._default(z.int(), 1) });
  const schema = z.object({ list: z.array(item), byId: z.record(z.string(), z.nullable(item)), whole: item });
  const stored = {
    list: [{ name: ' too long ', extra: 1 }],
    byId: { a: { name: 'a' }, b: null },
    whole: { name: 'w', uses: 0 },
  };
  const filled = withDefaults(schema, stored);
  expect(filled).toEqual({
    ...stored,
    list: [{ name: ' too long ', extra: 1, uses: 1 }],
    byId: { a: { name: 'a', uses: 1 }, b: null },
  });
  expect(filled.whole).toBe(stored.whole);
  expect(stored.list[0]).not.toHaveProperty('uses');
});
