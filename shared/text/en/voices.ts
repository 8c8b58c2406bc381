import type { Translation } from '../../base/words.ts';
import type portuguese from '../pt-BR/voices.ts';

export default {
  'event.said': '<b>{person}</b>',
  'event.whispered': '<b>{person}</b> whispers to {to}',
} satisfies Translation<typeof portuguese>;
