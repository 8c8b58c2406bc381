import type { Translation } from '#shared/base/words.ts';
import type portuguese from '../pt-BR/gm.ts';

export default {
  'start.invite': 'Invite players',
  'start.strays': 'On the side of hidden NPCs: {names}.',
  'start.gather': 'Move to {side}',
  'start.roll': 'Roll initiative and start',
  'start.other': 'Start another way',

  'gm.undo': 'Undo',
  'gm.redo': 'Redo',
  'gm.skip': 'Skip turn',
  'gm.more': 'GM controls',
  'gm.unpause': 'Unpause',
  'gm.nextFresh': 'New fight, afresh',
  'gm.nextKeep': 'New fight, keeping damage',
  'gm.moveOn': 'Go on without the fallen NPCs',
  'start.fight': 'Fight',
  'start.enemies': '+ NPC',

  'setting.audience.hint': 'Reactions, and picking a side. Turn it off to mute everyone.',
  'setting.audienceChat.hint': 'In a stream of its own, which players read only if they choose to.',
  'setting.npcsDefend.hint': 'With their better option, without asking.',
  'setting.estimate.hint': 'An estimate for those watching.',
  'setting.sheetsLocked.hint': 'Only the GM adds or edits.',
  'setting.closed.hint': 'The invitation stops giving seats.',
  'gm.undo.warning':
    'This takes {name}, a player’s sheet, off the table. Redo brings it back, as long as nothing else changes.',
  'gm.undo.looks': 'a new colour or portrait',
  'gm.skip.ask': 'Skip…',
} satisfies Translation<typeof portuguese>;
