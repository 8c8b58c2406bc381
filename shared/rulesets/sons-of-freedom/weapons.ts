export interface WeaponEffects {
  attack: number;
  /** What the target gets to dodge it. */
  dodge?: number;
  /** What the target's RES gets if hit. It changes the damage only. */
  soak?: number;
  wounds?: boolean;
  shocks?: boolean;
  nearOnly?: boolean;
  /** Can be thrown, near or far, and is then lost. */
  throwable?: boolean;
  /** Arm strength adds to it. */
  armPowered?: boolean;
  /** Bulletproof cancels its bonus, its wound and its point-blank damage. */
  stoppable?: boolean;
  /** When near, `pointBlank` applies. */
  pointBlank?: boolean;
  /** Each one is good for a single attack. */
  spent?: boolean;
}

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

export interface Weapon {
  kind: WeaponKind;
  name?: string;
  /** Only a custom weapon has effects of its own. */
  effects?: WeaponEffects;
}

export const effectsOf = ({ kind, effects }: Weapon): WeaponEffects => (kind === 'custom' && effects) || weapons[kind];
