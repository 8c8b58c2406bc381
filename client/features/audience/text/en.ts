import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'audience.title': 'Audience',
} satisfies Translation<typeof portuguese>;
