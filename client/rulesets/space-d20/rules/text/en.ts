import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'd20.rules.chapter.turn': 'Rounds and actions',
  'd20.rules.initiative': 'Initiative',
  'd20.rules.initiative.order': 'Everyone tests initiative at the start, and the order repeats each round.',
  'd20.rules.initiative.roll': 'The roll is d{sides} + Dexterity + the sheet’s initiative bonus.',
  'd20.rules.surprise': 'Surprise',
  'd20.rules.surprise.what':
    'Whoever did not notice the enemy goes to the end of the order, sits out the first round and suffers an opportunity attack.',
  'd20.rules.surprise.how':
    'That attack comes before the first round, and the GM picks who makes it, or waives it. While surprised, nobody makes an opportunity attack.',
  'd20.rules.actions': 'The turn’s actions',
  'd20.rules.actions.budget':
    'You have {standardActions} standard actions, one movement and as many free actions as you like. A full action takes the whole turn.',
  'd20.rules.actions.kinds':
    'Shooting or casting is a standard action. Planting a bomb is a full one. Speaking or drawing a weapon is free.',
  'd20.rules.actions.full':
    'A full action fits only while nothing is spent, and still allows free actions. Actions are neither traded nor saved, and you end the turn yourself.',
  'd20.rules.actions.test':
    'A skill test in your turn costs a standard action. When the GM asks for it, it costs nothing.',
  'd20.rules.actions.tested': 'A full action can carry a test, at no further cost.',
  'd20.rules.movement': 'Movement',
  'd20.rules.movement.speed': 'The usual is up to {defaultSpeed} m a turn. Advantages and manoeuvres change that.',
  'd20.rules.movement.split': 'The metres may be shared out before, between and after the other actions.',
  'd20.rules.opportunity': 'Opportunity attack',
  'd20.rules.opportunity.what':
    'Whoever is surprised, or moves with their back to an enemy, is attacked and defends with {opportunityPenalty} on Reflex.',
  'd20.rules.opportunity.once':
    'It costs no action, may be declined, and is resolved before the move. Each fighter makes only one a round, surprise aside. The GM can also grant one.',

  'd20.rules.chapter.attack': 'Attack and defence',
  'd20.rules.hit': 'To hit',
  'd20.rules.hit.roll':
    'Roll d{sides} + weapon proficiency + Dexterity. If that beats the target’s Reflex, you roll damage.',
  'd20.rules.hit.natural':
    'On a tie, the defence wins. Level adds nothing, and the die’s lowest and highest faces have no special effect.',
  'd20.rules.situation': 'The situation',
  'd20.rules.situation.what':
    'An attacker may add up to {mostSituation} to that roll to hit, or take as much from it, and gives the reason. Everyone sees it, and the GM can undo it. The damage does not change.',
  'd20.rules.reflex': 'Reflex',
  'd20.rules.reflex.roll': 'To avoid an attack, roll d{sides} + armour proficiency + Dexterity.',
  'd20.rules.option.reflex.free': 'Rolling Reflex spends no action.',
  'd20.rules.option.reflex.action':
    'Each roll takes a standard action from your next turn; with none left to pay, the attack hits. Against an opportunity attack it is free.',
  'd20.rules.damage': 'Damage and hit points',
  'd20.rules.damage.dice':
    'Each weapon has its damage dice on the sheet. With no weapon, the damage is {unarmedDamage}.',
  'd20.rules.damage.down': 'Hit points come from the sheet too. Whoever has none left is down, until healed.',
  'd20.rules.armour': 'Armour and Fortitude',
  'd20.rules.armour.roll':
    'When hit in armour, you test Fortitude: d{sides} + armour proficiency + Constitution. On a success, medium armour stops {medium} damage.',
  'd20.rules.armour.values': 'Light armour stops {light} and heavy, {heavy}. The sheet can give another value.',
  'd20.rules.armour.last': 'Armour never stops the last point of damage.',
  'd20.rules.option.fortitude.difficulty': 'The test passes on {defaultDifficulty} or more.',
  'd20.rules.option.fortitude.attack': 'The test passes if it reaches the attack’s total.',

  'd20.rules.chapter.tests': 'Skills',
  'd20.rules.skill': 'Skill test',
  'd20.rules.skill.trained':
    'Trained: d{sides} + half your level + {bonusPerRank} for each rank in the skill + attribute + advantages.',
  'd20.rules.skill.untrained': 'Untrained: only d{sides} + attribute.',
  'd20.rules.skill.halves': 'Half the level and the mean of attributes round down, each by itself.',
  'd20.rules.skill.attribute':
    'A sheet can give each skill its attribute. In a group test each uses their own, unless the GM names another. Where the sheet is silent, the last one chosen for that skill at the table is suggested.',
  'd20.rules.saves': 'Reflex and Fortitude as tests',
  'd20.rules.saves.what':
    'The GM can ask for Reflex or Fortitude, with the same bonuses and conditions as in a fight. It takes no action, and goes against the difficulty, with a twist on a tie.',
  'd20.rules.difficulty': 'Difficulty',
  'd20.rules.difficulty.usual':
    'It is {defaultDifficulty} unless the GM names another. Above it is a success, below it a failure, and right on it comes a twist.',
  'd20.rules.difficulty.exact': 'The book’s example is off by one on the face that gives the twist; we follow the sum.',
  'd20.rules.advantage': 'Advantages',
  'd20.rules.advantage.what':
    'A trait of the character that gives a bonus on certain tests or changes their speed. The sheet says how much, and on what.',
  'd20.rules.advantage.untrained': 'In an untrained skill, the bonus does not count.',

  'd20.rules.chapter.sheet': 'The sheet',
  'd20.rules.identity': 'Species and class',
  'd20.rules.identity.free':
    'They are free text and change no roll: what they give goes on the sheet as an attribute, an advantage or an ability.',
  'd20.rules.strength': 'It goes into tests of physical effort.',
  'd20.rules.dexterity': 'It goes into hitting, Reflex and tests that call for agility.',
  'd20.rules.constitution': 'It goes into Fortitude, which decides whether armour stops part of the damage.',
  'd20.rules.attribute': 'The test’s attribute',
  'd20.rules.attribute.mean': 'It is the attribute that matters most in the scene, or the mean of two.',
  'd20.rules.attribute.extra': 'The table can put other attributes on the sheet and test them the same way.',
  'd20.rules.ability': 'Abilities and items',
  'd20.rules.ability.mystic': 'Casting abilities is for mystics.',
  'd20.rules.ability.custom':
    'Each ability or item says on the sheet what it costs, what it rolls, what damage, healing or condition it deals, and how many uses it has.',
  'd20.rules.opportunity.back':
    'On a map, a fighter turns their back by stepping out of the squares around an enemy who sees them. The attack comes before that step.',
  'd20.rules.opportunity.facing': 'Taken facing the enemy, that step costs double and provokes nothing.',
  'd20.rules.range': 'Range and blast',
  'd20.rules.range.what':
    'On a map, a weapon or an ability reaches only those near, or so many metres, or whatever is in sight. Unarmed is near only. With a blast radius, it explodes.',
  'd20.rules.range.ability':
    'An ability that is marked as an attack, or that deals damage in a blast, gives its target Reflex. It rolls its own dice, or d{sides} + Dexterity.',
  'd20.rules.cover': 'Cover',
  'd20.rules.cover.what':
    'On a map, a fighter beside an obstacle that lies in the line of fire has +{coverBonus} on Reflex, unless the attacker is near.',
  'd20.limit.none': 'The attributes may add up to anything.',
  'd20.limit.points': 'The attributes add up to at most {value}, plus half the level, not counting species and class.',
  'd20.limit.highest':
    'Each attribute or skill goes up to {value}, plus half the level, not counting species and class.',
  'd20.limit.adjustment': 'Each proficiency, advantage or initiative bonus goes up to {value}, plus half the level.',
} satisfies Translation<typeof portuguese>;
