import type { Catalogue } from '#shared/base/words.ts';

const parts = import.meta.glob<Catalogue>(['./*.ts', '!./index.ts', '../../rulesets/*/text/*en.ts'], {
  eager: true,
  import: 'default',
});

export default Object.fromEntries(Object.values(parts).flatMap((part) => Object.entries(part)));
