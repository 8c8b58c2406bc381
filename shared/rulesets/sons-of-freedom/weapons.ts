import type { Weapon, WeaponEffects } from './schemas.ts';

const blade = { attack: 1, wounds: true, nearOnly: true, armPowered: true, stoppable: true };

export const weaponKinds = ['knife', 'sword', 'firearm', 'shock', 'grenade', 'missile', 'custom'] as const;
export type WeaponKind = (typeof weaponKinds)[number] | 'fist' | 'kick';

export const weapons: Record<WeaponKind, WeaponEffects> = {
  fist: { attack: 0, nearOnly: true, armPowered: true },
  kick: { attack: 0, nearOnly: true },
  knife: { ...blade, throwable: true },
  sword: blade,
  firearm: { attack: 2, wounds: true, stoppable: true, pointBlank: true },
  shock: { attack: 1, shocks: true, armPowered: true },
  grenade: { attack: 4, dodge: 3, spent: true },
  missile: { attack: 4, dodge: 1, soak: 1 },
  custom: { attack: 0 },
};

export const pointBlank = { dodge: 1, soak: -1 };

export const effectsOf = ({ kind, effects }: Weapon): WeaponEffects => (kind === 'custom' && effects) || weapons[kind];
