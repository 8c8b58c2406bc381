export const sides = 20;
export const defaultDifficulty = 15;
export const bonusPerRank = 2;
export const standardActions = 2;
export const defaultSpeed = 20;
export const opportunityPenalty = -4;
export const coverBonus = 2;
/** The defences that can also be rolled as tests. */
export const saves = ['reflex', 'fortitude'] as const;
export const armourValues = { none: 0, light: 1, medium: 2, heavy: 3 };
/** For a sheet with no weapon. The book gives no damage dice. */
export const unarmedDamage = '1d4';
