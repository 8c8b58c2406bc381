import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'home.paste': 'Paste the link of a table or a community',
  'home.paste.open': 'Open',
  'home.paste.wrong': 'This is not the link of a table or a community at {host}.',
  'home.communities': 'Your communities',
  'home.communities.forget':
    'The community stays, but this browser loses its way in. To come back, you will need your personal link.',
  'home.communities.waiting': 'Waiting for you',
  'home.forum': 'Community',
  'home.forum.hint':
    'For a whole forum: standing characters, challenges, a ranking and tournaments, under your own house rules.',
  'home.found': 'Start a community',
} satisfies Translation<typeof portuguese>;
