import type { Catalogue } from '#shared/base/words.ts';

const parts = import.meta.glob<Catalogue>(
  [
    '../../../shared/text/pt-BR/index.ts',
    '../../../shared/rulesets/*/text/pt-BR.ts',
    './*.ts',
    '!./index.ts',
    '../../rulesets/*/text/*pt-BR.ts',
  ],
  {
    eager: true,
    import: 'default',
  },
);

export default Object.fromEntries(Object.values(parts).flatMap((part) => Object.entries(part)));
