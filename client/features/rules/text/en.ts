import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'rules.all': 'See all the rules',
  'rules.cancelled': 'It did not count in this roll: {reason}.',
  'rules.atThisTable': 'in force at this table',
  'rules.default': 'default',
  'rules.mark.book': 'Book',
  'rules.mark.book.hint': 'It is in the rule book.',
  'rules.mark.ruling': 'Ruling',
  'rules.mark.ruling.hint': 'The book leaves it open; we read it so.',
  'rules.mark.option': 'Option',
  'rules.mark.option.hint': 'The GM chooses for the table.',
  'rules.mark.ours': 'Ours',
  'rules.mark.ours.hint': 'The book has none; we made it up.',
  'rules.credits':
    'Sons of Freedom and Space d20 are Brazilian forum RPGs, and their rules are the work of their creators. Space d20, a name that we gave it, says that it is based on 3D&T Alpha. This summary is Rodada’s, in its own words, and is not official.',

  'rules.chapter.table': 'The table and the GM',
  'rules.sides': 'Sides and victory',
  'rules.sides.victory': 'The fight ends when a single side is left standing. The GM can resume it.',
  'rules.sides.anyone': 'Whoever is standing can be attacked, even by an ally.',
  'rules.order': 'Turn order',
  'rules.order.once':
    'The order holds for the whole fight unless the GM changes it. A change neither interrupts whoever is acting nor gives an extra turn.',
  'rules.order.ties': 'Those who tie on initiative roll again until it is settled.',
  'rules.order.round':
    'Everyone acts once a round. Those who are down, fled or surrendered are skipped, and going down in your own turn ends it.',
  'rules.order.newcomer': 'Someone who joins below the acting fighter plays this round; above, only in the next.',
  'rules.order.delay': 'Before doing anything, you may delay your turn until after someone who has yet to act.',
  'rules.order.skip': 'A turn that the GM skips still counts: damage per turn is dealt and durations run.',
  'rules.conditions': 'A condition made at the table',
  'rules.conditions.what':
    'It is not from the book: the GM or an ability put it there. It can add to rolls or take from them, and deal or heal damage at the end of each of its bearer’s turns.',
  'rules.conditions.lasting': 'It lasts for a number of someone’s turns, or until the GM clears it.',
  'rules.modifier': 'The GM’s modifier',
  'rules.modifier.what': 'The GM can give a roll a bonus or a penalty, with a reason. It counts once.',
  'rules.gm': 'The last word',
  'rules.gm.overrule': 'The GM can correct any result, and the correction shows in the log.',
  'rules.gm.undo':
    'Undo takes back a whole action, such as an attack with its defence. The dice stay in the log, marked.',
} satisfies Translation<typeof portuguese>;
