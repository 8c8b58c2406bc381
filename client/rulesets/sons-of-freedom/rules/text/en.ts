import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'd6.bonus.initiative': '{bonus} to initiative.',
  'd6.bonus.intTests': '{bonus} on INT tests.',
  'd6.bonus.armAttack': '{bonus} to attack with a punch, a blade or a shock weapon.',
  'd6.bonus.kick': '{bonus} to attack with a kick.',
  'd6.bonus.armAbsorb': '{bonus} to absorb with the arms.',
  'd6.bonus.dodge': '{bonus} to dodge.',
  'd6.bonus.resistance': '{bonus} RES against any attack.',
  'd6.bonus.alertness': '{bonus} to attack, dodge and flee, after the fight’s first attack.',
  'd6.bonus.repair': 'Mends {value} damage every {turnsPerRepair} of your turns.',
  'd6.implant.infrared': 'Sees heat. Changes no roll.',
  'd6.implant.arm-mount': 'Holds a weapon on the arm. The bonus is the weapon’s own.',
  'd6.implant.bulletproof': 'Blades and firearms lose their bonus against you.',
  'd6.implant.missiles': 'Adds the missile to your weapons.',
  'd6.implant.awake': 'Matters in the story. Changes no roll.',

  'd6.effect.attack': '{bonus} to attack.',
  'd6.effect.dodge': 'The target has {bonus} to dodge.',
  'd6.effect.soak': 'A target who is hit has {bonus} RES.',
  'd6.effect.wounds': 'Opens a wound: {woundDamage} damage a turn.',
  'd6.effect.shocks': 'Shocks: {shock} AGI and RES.',
  'd6.effect.nearOnly': 'Strikes only when near.',
  'd6.effect.throwable': 'Can be thrown, and is then lost.',
  'd6.effect.armPowered': 'Arm strength adds to it.',
  'd6.effect.stoppable': 'Bulletproof cancels its bonus.',
  'd6.effect.pointBlank': 'At point blank the target has {closeDodge} to dodge and, if hit, {closeSoak} RES.',
  'd6.effect.spent': 'Each one is good for one attack.',
  'd6.rules.chapter.fight': 'The fight',
  'd6.rules.initiative': 'Initiative',
  'd6.rules.initiative.roll':
    'The players agree on who starts, or roll d{sides} + AGI and the highest total goes first.',
  'd6.rules.improvise': 'Improvised deeds',
  'd6.rules.improvise.fair': 'Where the rules say nothing, the GM decides on the spot what is fair.',
  'd6.rules.improvise.how':
    'You may spend the turn describing something else. The GM says that it works, that it fails or that a test decides, and applies what follows. At practice there is no GM, and no improvising.',
  'd6.rules.situation': 'The situation',
  'd6.rules.situation.what':
    'An attacker may add up to {mostSituation} to that attack, or take as much from it, and gives the reason. Everyone sees it, and the GM can undo it. Damage comes from the total, so it changes too.',
  'd6.rules.turn': 'The turn',
  'd6.rules.turn.choices': 'In your turn you attack, try to flee or surrender.',
  'd6.rules.turn.pass': 'You may also pass. Once the action is resolved, the turn ends by itself.',
  'd6.rules.option.pace.live': 'Results apply at once, narration is up to you, and the GM can undo.',
  'd6.rules.option.pace.forum':
    'As in the book: attack and defence are narrated, the GM gives a verdict and describes the effect to both, and the attacker narrates the outcome.',
  'd6.rules.attack': 'Attack',
  'd6.rules.attack.roll':
    'Say at whom, with what, where you aim and which implants you use. Only then roll d{sides} + FOR + weapon + implants. Guns use FOR too.',
  'd6.rules.attack.hit': 'The target chooses between dodging and absorbing. The attack hits if it beats the defence.',
  'd6.rules.attack.tie': 'On a tie, the defence wins.',
  'd6.rules.dodge': 'Dodge',
  'd6.rules.dodge.roll': 'Roll d{sides} + AGI. If it fails, the damage is the attack less your RES, with no die.',
  'd6.rules.absorb': 'Absorb',
  'd6.rules.absorb.roll': 'Roll d{sides} + RES. If it fails, the damage is only what the attack has over that total.',
  'd6.rules.damage': 'Damage',
  'd6.rules.damage.down': 'Whoever builds up {incapacitatingDamage} damage is out of the fight.',
  'd6.rules.damage.zero': 'A hit that deals no damage still wounds or shocks.',
  'd6.rules.flee': 'Fleeing',
  'd6.rules.flee.roll':
    'Runner and chaser roll d{sides} + AGI. With the higher total you escape; otherwise you lose the turn.',
  'd6.rules.flee.many':
    'Each opponent decides whether to chase, and you must beat them all. Bonuses to dodge do not count.',
  'd6.rules.mundus': 'The Mundus',
  'd6.rules.mundus.what': 'In the Mundus, the virtual world, INT is what matters.',
  'd6.rules.mundus.fight':
    'A fight there runs the same way, with INT in place of FOR, RES and AGI, and no weapons or implants.',

  'd6.rules.chapter.conditions': 'Criticals and conditions',
  'd6.rules.critical': 'Critical',
  'd6.rules.critical.when': 'It happens when attack and defence end up {criticalMargin} or more apart, either way.',
  'd6.rules.critical.edge': 'Whoever came out on top gets +{criticalBonus} on their next attack.',
  'd6.rules.critical.kept':
    'A critical adds no damage. The bonus does not stack, waits until you attack, and is spent even on a miss.',
  'd6.rules.barred': 'Cannot attack',
  'd6.rules.barred.what': 'Whoever suffers a critical cannot attack in their next turn.',
  'd6.rules.barred.rest':
    'They may still defend, flee, pass or surrender. Suffered in their own turn, it ends that turn and holds for the next as well.',
  'd6.rules.twice': 'Two attacks',
  'd6.rules.twice.what': 'A critical on defence gives {attacksAfterCriticalDefence} attacks in the next turn.',
  'd6.rules.twice.rest':
    'The targets may differ, but you cannot flee after the first. It does not stack, and is lost in a turn in which you cannot attack.',
  'd6.rules.wound': 'Wound',
  'd6.rules.wound.what': 'Whoever is hit by a blade or a firearm takes {woundDamage} damage a round.',
  'd6.rules.wound.when':
    'The damage comes at the end of each of the wounded fighter’s turns and ignores RES. It stops when the fight ends or the GM clears the wound.',
  'd6.rules.option.wounds.persist': '{woundDamage} damage a turn, with one wound or several.',
  'd6.rules.option.wounds.stack': 'Each new wound adds {woundDamage} to the damage per turn.',
  'd6.rules.option.wounds.once': 'Wounds deal {woundDamage} damage a single time, and close.',
  'd6.rules.shock': 'Shock',
  'd6.rules.shock.what': 'Whoever is shocked has {shock} AGI, RES or both in the following round.',
  'd6.rules.shock.both':
    'It is both, from just after the blow to the end of the attacker’s next turn (or the victim’s, if the attacker is out). A new shock replaces the old.',

  'd6.rules.chapter.sheet': 'Sheet and tests',
  'd6.rules.points': 'Points and occupation',
  'd6.rules.points.spend':
    'You share {attributePoints} points among the attributes, and your occupation changes the result.',
  'd6.rules.points.occupation':
    'We do not have the game’s list of occupations: pick one from the compendium, or write the name and adjustments of yours.',
  'd6.rules.points.implants':
    'There is room for one implant in each region of the body. A sheet outside these limits still plays, with a warning that the GM sees.',
  'd6.rules.FOR': 'How hard you hit. It goes into every attack.',
  'd6.rules.RES': 'How much you can take. It goes into absorbing, and comes off the damage when a dodge fails.',
  'd6.rules.AGI': 'How quick you are. It goes into initiative, dodging and fleeing.',
  'd6.rules.INT': 'What you know and how you reason. It goes into mental tests, and is what counts in the Mundus.',
  'd6.rules.CAR': 'How winning you are. It goes into tests to persuade or deceive.',
  'd6.rules.test': 'Tests',
  'd6.rules.test.roll': 'The GM names the attribute and the difficulty; you roll d{sides} + attribute.',
  'd6.rules.test.tie': 'Matching the difficulty is enough, as in the book’s example.',
  'd6.rules.test.critical':
    'Passing or failing by {criticalMargin} or more is a critical, and the GM decides what comes of it.',

  'd6.rules.chapter.weapons': 'Weapons',
  'd6.rules.knife.thrown': 'Thrown, it reaches far with the same bonus and no second one, and is lost even on a miss.',
  'd6.rules.shock.weapon': 'It reaches near and far. The book says AGI “and/or” RES; we apply both.',
  'd6.rules.grenade.spent': 'Each grenade is good for one attack.',
  'd6.rules.missile.count': 'It never runs out unless the sheet gives a count.',
  'd6.rules.range': 'Point blank',
  'd6.rules.range.close':
    'Against a shot from close by, the target has {closeDodge} to dodge, but {closeSoak} RES if hit.',
  'd6.rules.range.ifHit': 'What applies “if hit” changes only the damage: it decides neither the hit nor a critical.',
  'd6.rules.custom': 'Custom weapon',
  'd6.rules.custom.what': 'A weapon put together on the sheet, from the effects of the book’s weapons.',

  'd6.rules.chapter.implants': 'Implants',
  'd6.rules.super-jump.either': 'The extra RES counts both when absorbing and after a failed dodge.',
  'd6.rules.bulletproof.rest': 'Nor do they wound, or lower RES at point blank. The attacker’s implants still count.',
  'd6.rules.self-repair.when':
    'The repair comes at the end of the turn, along with the damage of wounds. It does not raise someone who is down.',
  'd6.rules.reflexes.when':
    'It starts once the fight’s first attack, whoever made it, is resolved. It also counts when chasing.',
  'd6.rules.move': 'Moving on a map',
  'd6.rules.move.what':
    'Each fighter moves up to {metresPerTurn} m a turn, before their action or between two attacks. That provokes no attack, and does not rule out fleeing. The map says what is near and what is far. The Mundus has no map.',
  'd6.rules.cover': 'Cover',
  'd6.rules.cover.what':
    'On a map, a fighter beside an obstacle that lies in the line of fire has +{coverBonus} to dodge, unless the attacker is near.',
  'd6.rules.blasts': 'Explosives',
  'd6.rules.option.blasts.single': 'Grenades and missiles hit only their target, as in the book.',
  'd6.rules.option.blasts.area': 'Grenades and missiles catch everyone within {blastRadius} m, with no critical.',
  'd6.implant.plain': 'It changes no roll.',
  'd6.limit.points': 'A sheet shares {value} points among its attributes.',
  'd6.limit.highest': 'Each attribute takes up to {value} points, before the occupation.',
  'd6.limit.adjustment': 'An occupation written by hand adjusts each attribute by up to {value}.',
  'd6.rules.house-implant': 'House implants',
  'd6.rules.house-implant.what':
    'A compendium may add implants, with the same effects as the book’s. Each takes a region, and is declared like the others.',
} satisfies Translation<typeof portuguese>;
