export const regions = ['eyes', 'arms', 'legs', 'thorax', 'brain'] as const;
export type Region = (typeof regions)[number];

export interface ImplantBonuses {
  initiative?: number;
  intTests?: number;
  armAttack?: number;
  kick?: number;
  armAbsorb?: number;
  dodge?: number;
  /** Against every attack, on either defence. */
  resistance?: number;
  /** To attack, dodge and flee, once the fight's first attack has been resolved. */
  alertness?: number;
  /** Damage mended at the end of every second turn. */
  repair?: number;
}

export interface Implant extends ImplantBonuses {
  region: Region;
}

const table = {
  infrared: { region: 'eyes' },
  'enhanced-vision': { region: 'eyes', initiative: 1 },
  recorder: { region: 'eyes', intTests: 1 },
  'arm-strength': { region: 'arms', armAttack: 2 },
  'steel-arms': { region: 'arms', armAbsorb: 2 },
  'arm-mount': { region: 'arms' },
  'leg-strength': { region: 'legs', kick: 2 },
  'super-jump': { region: 'legs', dodge: 1, resistance: 1 },
  'super-speed': { region: 'legs', dodge: 2 },
  bulletproof: { region: 'thorax' },
  'self-repair': { region: 'thorax', repair: 1 },
  missiles: { region: 'thorax' },
  languages: { region: 'brain', intTests: 1 },
  reflexes: { region: 'brain', alertness: 1 },
  awake: { region: 'brain' },
} satisfies Record<string, Implant>;

export type ImplantId = keyof typeof table;
export const implants: Record<ImplantId, Implant> = table;
export const isImplant = (id: string): id is ImplantId => Object.hasOwn(table, id);
export const implantIds = Object.keys(table).filter(isImplant);
