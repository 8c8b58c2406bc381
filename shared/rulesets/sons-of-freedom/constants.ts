export const sides = 6;
export const attributePoints = 20;
export const incapacitatingDamage = 10;
export const criticalMargin = 4;
export const criticalBonus = 1;
export const attacksAfterCriticalDefence = 2;
export const woundDamage = 1;
export const shockPenalty = -1;
export const turnsPerRepair = 2;

export const defences = ['dodge', 'absorb', 'absorb-arms'] as const;
export type DefenceKind = (typeof defences)[number];

export const blowEffects = ['wounded', 'shocked'] as const;
