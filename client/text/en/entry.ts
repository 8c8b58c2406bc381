import type { Translation } from '#shared/base/words.ts';
import type portuguese from '../pt-BR/entry.ts';

export default {
  'home.title': 'Your RPG’s fights, live, with no sums to do.',
  'home.pitch':
    'Rodada rolls the dice, applies the rules and shows whose move it is, on everyone’s phone. Nothing to install and no sign-up: just send the link.',
  'home.examples': 'Try a ready-made fight',
  'home.try': 'Play →',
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
  'table.name': 'Table name',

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
  'invite.player': 'Link to play',
  'invite.player.hint': 'Whoever opens it types a name and gets a seat.',
  'invite.player.message': 'Come and play “{table}” on Rodada:',
  'invite.player.replace': 'Replace the link to play',
  'invite.player.replace.warning': 'The current invitation stops working. Those who have joined keep their seats.',
  'invite.closed': 'The table is closed to newcomers. Reopen it in the table settings.',
  'invite.spectator': 'Link to watch',
  'invite.spectator.hint': 'To watch only: it asks no name and shows none of your secrets.',
  'invite.spectator.message': 'Watch “{table}” live on Rodada:',
  'invite.spectator.replace': 'Replace the link to watch',
  'invite.spectator.replace.warning': 'The current link stops working, and those watching are cut off.',
  'invite.leaked': 'Has a link leaked?',
  'link.qr': 'QR code',
  'link.own': 'Open my seat on another device',
  'link.own.player': 'This link is yours alone: whoever opens it plays in your seat.',
  'link.own.gm':
    'This link gives a GM’s powers. Keep it somewhere private: if this browser is cleared, it is the only way back in.',
  'link.keep': 'Keep your GM link: with no account, it is your key.',
  'link.keep.player': 'Keep your link: the browser may forget your seat.',
  'link.keep.short': 'Keep it',
  'link.keep.action': 'Keep my GM link',
  'link.reach.computer':
    '<b>These links open on this computer only.</b> In Rodada’s terminal, press <b>W</b> to play on one Wi-Fi, or <b>I</b> for friends far away. Or restart it with <b>npm start -- --host 0.0.0.0</b> or <b>npm start -- --share</b>.',
  'link.reach.network':
    '<b>These links open on this network only</b>, such as the same Wi-Fi. For friends far away, press <b>I</b> in Rodada’s terminal, or restart it with <b>npm start -- --share</b>.',
} satisfies Translation<typeof portuguese>;
