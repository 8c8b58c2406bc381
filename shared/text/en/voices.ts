import type { Translation } from '../../base/words.ts';
import type portuguese from '../pt-BR/voices.ts';

export default {
  'event.said': '<b>{person}</b>',
  'event.whispered': '<b>{person}</b> whispers to {to}',
  'event.saidAs': '<b>{person}</b> ({author})',
  'event.whisperedAs': '<b>{person}</b> ({author}) whispers to {to}',
  'event.gmVoice': 'voiced by the GM',
  'event.someVoice': 'Someone',
} satisfies Translation<typeof portuguese>;
