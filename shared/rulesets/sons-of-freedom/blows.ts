export const defences = ['dodge', 'absorb', 'absorb-arms'] as const;
export type DefenceKind = (typeof defences)[number];

export const blowEffects = ['wounded', 'shocked'] as const;
