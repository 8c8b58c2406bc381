import type { Translation } from '#shared/base/words.ts';
import type portuguese from '../pt-BR/talk.ts';

export default {
  'chat.placeholder': 'Message, or 2d6+3',
  'chat.send': 'Send',
  'chat.private': 'Whisper or secret roll',
  'chat.audience': 'Who gets it (the GM always reads it)',
  'chat.whisperTo': 'Whisper to {name}',
  'chat.noWhisperedRolls': 'A roll is public or goes to the GM. Change who gets it.',
  'chat.roll': 'Roll {formula}',
  'chat.rollLabelled': 'Roll {formula}, labelled “{label}”',
  'chat.asMessage': 'Send as a message',
  'chat.unclear': 'Which do you mean?',
  'chat.choose': 'Nothing was sent. Choose one of the readings.',
  'chat.notSent': 'Nothing was sent. See the note above the box.',
  'chat.unknown-command':
    'The commands are /r 2d6, /me action and /w Name text. To start a message with a slash, type //.',
  'chat.late-command': 'A /w only counts at the very start, with nothing before it, not even a mark.',
  'chat.no-listener': 'After /w, write the name of someone at the table, or “GM”.',
  'chat.no-text': 'Now write what to whisper.',
  'chat.unread': 'Unread whisper',
  'chat.no-deed': 'Now write the action: /me opens the door.',
  'chat.speakAs': 'Speak as {name}, or 2d6+3',
  'chat.whispers': 'whispers to {to}',

  'voice.choose': 'Choose who speaks',
  'voice.change': 'Choose who speaks (now: {name})',

  'marks.title': 'Formatting',
  'marks.b': 'Bold',
  'marks.i': 'Italic',
  'marks.u': 'Underline',
  'marks.s': 'Strikethrough',
  'marks.quote': 'Quote',
  'marks.url': 'Link',
} satisfies Translation<typeof portuguese>;
