import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'ranked.open':
    '{gm, select, true {Once you confirm it, the result is final} other {The result counts once both players confirm it, or a referee does}}. With no answer, it stands on {when}.',
  'ranked.confirmed': 'You have confirmed. It waits for the other side or a referee, and stands on {when}.',
  'ranked.contested': 'The result is contested. Unless a referee changes it, it stands on {when}.',
  'ranked.final': 'The result is final.',
  'ranked.watched.open': 'The result waits to be confirmed.',
  'ranked.watched.contested': 'The result is contested, and waits for a referee.',
  'ranked.confirm': 'Confirm the result',
  'ranked.contest': 'Contest',
  'ranked.contest.hint': 'The referees are told, and have a week to undo, resume the fight or confirm.',
  'command.confirmResult': 'confirming the result',
  'command.contestResult': 'contesting the result',
  'ranked.reason': 'What went wrong?',
  'ranked.contest.send': 'Call a referee',
} satisfies Translation<typeof portuguese>;
