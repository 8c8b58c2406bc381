import { oncePer } from '../../base/json.ts';
import type { Label } from '../../encounter/model.ts';
import type { Sheet } from './schemas.ts';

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

export const implantBonusNames = [
  'initiative',
  'intTests',
  'armAttack',
  'kick',
  'armAbsorb',
  'dodge',
  'resistance',
  'alertness',
  'repair',
] as const satisfies (keyof ImplantBonuses)[];

export const implantTraits = ['bulletproof', 'missiles'] as const;

export interface Implant extends ImplantBonuses {
  region: Region;
  /** Stoppable weapons lose their bonus against it. */
  bulletproof?: boolean;
  /** It grants the missile weapon. */
  missiles?: boolean;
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
  bulletproof: { region: 'thorax', bulletproof: true },
  'self-repair': { region: 'thorax', repair: 1 },
  missiles: { region: 'thorax', missiles: true },
  languages: { region: 'brain', intTests: 1 },
  reflexes: { region: 'brain', alertness: 1 },
  awake: { region: 'brain' },
} satisfies Record<string, Implant>;

export type ImplantId = keyof typeof table;
export const implants: Record<ImplantId, Implant> = table;
export const isImplant = (id: string): id is ImplantId => Object.hasOwn(table, id);
export const implantIds = Object.keys(table).filter(isImplant);

/** How a move names an implant: the book's by its id, and the house's as `implant:name`. */
export const implantKey = ({ kind, name }: Label): string => (name ? `${kind}:${name}` : kind);

export const implantLabel = (key: string): Label =>
  isImplant(key) ? { kind: key } : { kind: 'implant', name: key.slice(key.indexOf(':') + 1) };

export type Fitted = Implant & Label;

/** The book's implants on a sheet and then the house's, each once. */
export const fittedOn = oncePer(({ implants: ids, houseImplants = [] }: Sheet): Fitted[] => {
  const all = [
    ...ids.map((kind): Fitted => ({ ...implants[kind], kind })),
    ...houseImplants.map((implant): Fitted => ({ ...implant, kind: 'implant' })),
  ];
  return [...new Map(all.map((implant) => [implantKey(implant), implant])).values()];
});
