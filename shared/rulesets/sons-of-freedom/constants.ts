export const sides = 6;
export const attributePoints = 20;
/** The book gives no ranges. These cover its examples, and only draw a warning. */
export const fewestPoints = 2;
export const mostPoints = 7;
export const mostAdjustment = 4;
export const incapacitatingDamage = 10;
export const criticalMargin = 4;
export const criticalBonus = 1;
export const attacksAfterCriticalDefence = 2;
export const woundDamage = 1;
export const shockPenalty = -1;
export const turnsPerRepair = 2;
/** What a GM is first offered as the difficulty of an improvised deed. */
export const deedDifficulty = 8;
/** The book has no grid, so these three are ours. */
export const metresPerTurn = 10;
export const coverBonus = 1;
export const blastRadius = 4;

export const defences = ['dodge', 'absorb', 'absorb-arms'] as const;
export type DefenceKind = (typeof defences)[number];

export const blowEffects = ['wounded', 'shocked'] as const;
