import type { Translation } from '#shared/text/catalogue.ts';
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
} satisfies Translation<typeof portuguese>;
