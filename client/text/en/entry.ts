import type { Translation } from '#shared/base/words.ts';
import type portuguese from '../pt-BR/entry.ts';

export default {
  'home.title': 'Your RPG’s fights, live, with no sums to do.',
  'home.pitch':
    'Rodada rolls the dice, applies the rules and shows whose move it is, on everyone’s phone. Nothing to install and no sign-up: just send the link.',
  'home.examples': 'Run a ready-made fight',
  'home.try': 'Run →',
  'home.create': 'Create a table',
  'home.defaultName': 'New table',
  'home.system': 'System',
  'home.yours': 'Your tables',
  'home.forget': 'Forget {name}',
  'home.forget.warning': 'The table stays, but this browser loses its way in. To come back you will need your link.',
  'home.lost': 'no access',
  'home.phase.setup': 'getting ready',
  'home.phase.initiative': 'fighting',
  'home.phase.fighting': 'fighting',
  'home.phase.over': 'fight over',
  'home.practise': 'Practise against the computer',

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
