import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'practice.title': 'Practise',
  'practice.pick': 'Pick your character',
  'practice.against': 'against {name}',
  'practice.level': 'The computer’s level',
  'practice.show': 'Just watch a fight',
  'practice.show.table': 'Computer against computer',
  'practice.table': 'Practice',
  'practice.seat': 'Challenger',
  'practice.rematch': 'Rematch',
  'practice.invite': 'Invite someone to take the other side',
  'practice.deserted': 'Nobody is playing {name}: hand over to the computer',
  'practice.double.name': 'Double',
  'practice.double': 'against a double',
  'practice.hint.attack.sons-of-freedom':
    'Tap Attack and choose a weapon. You roll a die, add your bonuses, and have to beat the defence.',
  'practice.hint.attack.space-d20': 'Tap Attack. You have two actions a turn; when you are done, tap End turn.',
  'practice.hint.defence.sons-of-freedom': 'A failed absorb hurts less than a failed dodge.',
  'practice.hint.defence.space-d20':
    'Roll Reflex: matching the attack is enough to escape. If it fails, armour may still help.',
  'practice.hint.critical.attacker':
    'A critical: the attack won by a wide margin. Its victim cannot attack next turn, and the attacker gets a bonus.',
  'practice.hint.critical.defender':
    'A critical: the defence won by a wide margin. The defender attacks twice, and the attacker loses their next attack.',
} satisfies Translation<typeof portuguese>;
