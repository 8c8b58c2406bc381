import type { Translation } from '#shared/text/catalogue.ts';
import type portuguese from '../pt-BR/common.ts';

export default {
  'language.other': 'Português',
  'common.close': 'Close',
  'common.cancel': 'Cancel',
  'common.save': 'Save',
  'common.name': 'Name',
  'common.copy': 'Copy',
  'common.copied': 'Copied.',
  'common.copyFailed': 'Copying failed. Select the text and copy it yourself.',
  'common.home': 'Home page',
  'common.reload': 'Reload',
  'common.loadFailed': 'This part did not load. Check the connection and reload the page.',
  'common.tooLong': 'The limit is {limit, number} characters.',
  'common.less': 'Less: {label}',
  'common.more': 'More: {label}',
  'common.die': 'd{sides}: {face}',
  'refusal.unreachable': 'The server did not answer. Check your connection; nothing already played is lost.',
  'refusal.load-failed': 'The page did not load fully. Check the connection and reload.',
  'refusal.no-key':
    'This browser has no way into this table yet. Open the whole invitation link, or ask the GM for a new link to your seat.',
  'role.gm': 'GM',
  'role.player': 'player',
  'role.spectator': 'watching',
  'role.invitation': 'invitation',
  'common.readAll': 'Read all',
  'common.readLess': 'Fold',
} satisfies Translation<typeof portuguese>;
