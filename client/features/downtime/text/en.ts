import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'use.open': 'Use',
  'use.title': '{name} uses…',
  'use.what': 'Item or ability',
  'use.on': 'On whom',
  'use.go': 'Use it now',
  'give.open': 'Give',
  'give.title': '{name} gives…',
  'give.what': 'What',
  'give.count': 'How much',
  'give.to': 'To whom',
  'give.pickFirst': 'First pick what to give.',
  'give.done': 'Given to {name}.',
  'loot.who': 'Who takes',
  'loot.take': 'Take {thing}',
  'loot.all': 'Take it all',
  'loot.nothing': 'Nothing is left.',
  'loot.hint': 'What you tap goes to {name}’s sheet.',
  'rest.who': 'Who rests',
  'rest.inFull': 'Recover in full',
  'rest.hint': 'Grenades and other spent items do not come back.',
  'rest.heal': 'How much it heals',
  'rest.nobody': 'Nobody who is standing has any damage.',
  'rest.fallen': 'Rest does not raise {names}. For that, tap the fighter and heal them.',
  'rest.go': 'Rest now',
} satisfies Translation<typeof portuguese>;
