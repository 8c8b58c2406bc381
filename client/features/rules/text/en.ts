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
  'rules.rest': 'Rest',
  'rules.rest.what':
    'Outside a fight, it heals whom the GM chooses. It refills no items, and raises nobody who is down.',
  'rules.gm': 'The last word',
  'rules.gm.overrule': 'The GM can correct any result, and the correction shows in the log.',
  'rules.gm.undo':
    'Undo takes back a whole action, such as an attack with its defence. The dice stay in the log, marked.',
  'rules.chapter.map': 'The map',
  'rules.squares': 'Squares and distance',
  'rules.squares.optional': 'A map is optional. Without one, near and far are left to the players’ word.',
  'rules.squares.distance': 'A straight step is 2 m, and a diagonal one 3 m. The eight squares around one are “near”.',
  'rules.squares.terrain': 'Walls and closed doors stop feet and sight. Cover and gaps stop only feet.',
  'rules.sight': 'Sight',
  'rules.sight.line':
    'It follows the line between the centres of two squares. That may graze one wall’s corner, but not pass between two. Fighters block nothing.',
  'rules.sight.attack': 'An attack needs sight and range, except in an ambush or when the GM grants it.',
  'rules.walking': 'Walking',
  'rules.walking.path':
    'A path may cross allies and the fallen but no standing enemy, and cannot end on anyone standing. A diagonal does not cut a wall’s corner.',
  'rules.walking.doors': 'Opening or closing a near door costs nothing. It does not close on anyone.',
  'rules.walking.hidden':
    'Whoever runs into a hidden fighter stops short, pays only for what was walked, and reveals them.',
  'rules.blast': 'Blasts',
  'rules.blast.aim':
    'One is aimed at a square in sight, and catches everyone standing within its radius and in sight of it, allies and the thrower too. Without a map, the attacker ticks the targets.',
  'rules.blast.defence':
    'The attack is rolled once, and each of them defends, with cover reckoned from the blast. There is no critical, and the fight ends only after the last defence.',
  'rules.mark.house': 'House',
  'rules.mark.house.hint': 'It is from the group’s compendium.',
  'rules.limits': 'Limits of a starting sheet',
  'rules.limits.flagged': 'A sheet beyond them plays with a flag',
  'rules.house.chapter': '{kinds} of the house',
  'rules.house.untilRemoved': 'until the GM removes it',
  'rules.house.kinds':
    '{kind, select, occupation {Occupations} implant {Implants} weapon {Weapons} species {Species} class {Classes} attribute {Attributes} skill {Skills} armour {Armour} ability {Abilities} item {Items} other {Conditions}}',
} satisfies Translation<typeof portuguese>;
