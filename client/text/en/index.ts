import type { Catalogue } from '#shared/base/words.ts';

/** What every page starts with: the table's texts, each rule set's terms, and the first screen's. */
const parts = import.meta.glob<Catalogue>(
  ['../../../shared/text/en/index.ts', '../../../shared/rulesets/*/text/en.ts', './*.ts', '!./index.ts'],
  {
    eager: true,
    import: 'default',
  },
);

export default Object.fromEntries(Object.values(parts).flatMap((part) => Object.entries(part)));
