import type { Translation } from '#shared/base/words.ts';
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
  'common.partFailed': 'This part of the screen failed. The table is still saved.',
  'common.stale':
    'Rodada has been updated. {keeps, select, true {Reload to carry on: what you have typed is kept.} other {Copy what you have typed, then reload: this browser keeps no drafts.}}',
  'common.retry': 'Try again',
  'common.reload': 'Reload',
  'common.loadFailed': 'This part did not load. Check the connection and reload the page.',
  'common.tooLong': 'The limit is {limit, number} characters.',
  'common.less': 'Less: {label}',
  'common.more': 'More: {label}',
  'common.die': 'd{sides}: {face}',
  'role.gm': 'GM',
  'role.player': 'player',
  'role.spectator': 'watching',
  'role.invitation': 'invitation',
  'common.readAll': 'Read all',
  'common.readLess': 'Fold',
} satisfies Translation<typeof portuguese>;
