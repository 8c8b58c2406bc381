import { orRefusal } from '#shared/base/refusal.ts';
import { readCompendium } from '#shared/compendium/compendium.ts';
import { sons, space } from '../sheets/support.ts';

export { sons, space };

export const claws = { kind: 'implant', name: 'Garras de titânio', region: 'arms', armAttack: 3, armAbsorb: 1 };
export const whip = { kind: 'weapon', name: 'Chicote neural', effects: { attack: 5, shocks: true, nearOnly: true } };
export const bouncer = { kind: 'occupation', name: 'Leão de chácara', adjustments: { FOR: 2, CAR: -1 } };
const poisoned = { kind: 'condition', name: 'Envenenado', damagePerTurn: 1, turns: 3 };

export const sonsEntries = [
  claws,
  whip,
  bouncer,
  poisoned,
  { kind: 'implant', name: 'Lâmina e escudo', region: 'thorax', bulletproof: true, missiles: true, repair: 2 },
  { kind: 'weapon', name: 'Dardo', effects: { attack: 1, spent: true }, note: 'Vem em caixas.' },
];

export const okro = {
  kind: 'species',
  name: 'Okro',
  attributes: [
    { name: 'DES', value: 2 },
    { name: 'Sorte', value: 1 },
  ],
  advantages: [{ name: 'Anfíbio', bonus: 7, tests: ['Natação'] }],
  skills: [{ name: 'Natação', rank: 1 }],
  hp: 4,
};

export const spaceEntries = [
  okro,
  poisoned,
  { kind: 'species', name: 'Huu', attributes: [{ name: 'CON', value: 1 }] },
  { kind: 'class', name: 'Xamã', skills: [{ name: 'Natação', rank: 2 }], hp: 2 },
  { kind: 'attribute', name: 'Sorte' },
  { kind: 'skill', name: 'Natação', attribute: 'FOR' },
  { kind: 'skill', name: 'Jogatina', attribute: 'Sorte' },
  { kind: 'weapon', name: 'Cuspidor de plasma', damage: '2d6', range: 30 },
  { kind: 'armour', name: 'Casco de quitina', weight: 'heavy', value: 4 },
  { kind: 'ability', name: 'Pulso', damage: '1d8', attack: true, range: 10 },
  { kind: 'item', name: 'Gel verde', cost: 'free', healing: '1d6', uses: 2 },
];

export const fileOf = (entries: object[], limits?: object) => ({ version: 1, entries, limits });
export const sonsCompendium = readCompendium(sons, fileOf(sonsEntries));
export const spaceCompendium = readCompendium(space, fileOf(spaceEntries));

export function refusalOf(attempt: () => object) {
  const result = orRefusal(attempt);
  return 'code' in result ? { code: result.code, ...result.facts } : undefined;
}
