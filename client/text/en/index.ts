import type { Catalogue } from '#shared/base/words.ts';

const parts = import.meta.glob<Catalogue>(
  [
    '../../../shared/text/en/index.ts',
    '../../../shared/rulesets/*/text/en.ts',
    './*.ts',
    '!./index.ts',
    '../../rulesets/*/text/*en.ts',
  ],
  {
    eager: true,
    import: 'default',
  },
);

export default Object.fromEntries(Object.values(parts).flatMap((part) => Object.entries(part)));
