import type { Translation } from '#shared/base/words.ts';
import type portuguese from '../pt-BR/entry.ts';

export default {
  'entry.opening': 'Opening the table…',
  'entry.lost': 'No answer from the server',
  'entry.shut': 'This table will not open',
  'entry.retrying': 'Trying again by itself…',
  'join.invited': 'Invitation',
  'join.name': 'Your name',
  'join.enter': 'Join the table',
  'join.hint': 'No sign-up. This browser keeps your seat.',
  'join.blank': 'Write a name that can be read.',

  'invite.open': 'Invite',
  'link.own': 'Open my seat on another device',
  'link.own.player': 'This link is yours alone: whoever opens it plays in your seat.',
  'link.own.gm':
    'This link gives a GM’s powers. Keep it somewhere private: if this browser is cleared, it is the only way back in.',
  'link.keep': 'Keep your GM link: with no account, it is your key.',
  'link.keep.player': 'Keep your link: the browser may forget your seat.',
  'link.keep.short': 'Keep it',
  'link.keep.action': 'Keep my GM link',
} satisfies Translation<typeof portuguese>;
