import type { Pair } from '../../../base/words.ts';
import { fold, phrasesOf, vocabulary } from '../../../reading/words.ts';
import { weaponKinds } from '../weapons.ts';

type Kind = (typeof weaponKinds)[number];

export const kindName: Record<Kind, Pair> = {
  knife: ['faca', 'knife'],
  sword: ['espada', 'sword'],
  firearm: ['arma de fogo', 'firearm'],
  shock: ['arma de choque', 'shock weapon'],
  grenade: ['granada', 'grenade'],
  missile: ['míssil', 'missile'],
  custom: ['arma especial', 'custom weapon'],
};

/** Words for the kind itself. */
const plainKind = vocabulary<Kind>({
  knife: 'faca, knife, knives',
  sword: 'espada, sword',
  firearm: 'arma de fogo, armas de fogo, pistola, firearm, gun, handgun, pistol',
  shock: 'arma de choque, armas de choque, choque, shock weapon, shock, stun gun',
  grenade: 'granada, grenade',
  missile: 'míssil, mísseis, missile',
  custom: 'arma especial, custom weapon',
});

/** Weapons of a kind that keep their own name. */
const models: Record<Kind, string> = {
  knife: 'punhal, adaga, canivete, shuriken, kunai, faca de arremesso, dagger, throwing knife',
  sword: 'katana, facão, machado, sabre, machete, axe',
  firearm:
    'revólver, rifle, fuzil, escopeta, espingarda, carabina, metralhadora, submetralhadora, shotgun, machine gun',
  shock: 'taser, bastão de choque, pistola de choque, bastão elétrico, stun baton',
  grenade: 'granada de mão, hand grenade',
  missile: 'lança-mísseis, bazuca, rocket launcher',
  custom: 'arma improvisada',
};
const modelKind = vocabulary(models);
const modelName = vocabulary(
  Object.fromEntries(weaponKinds.flatMap((kind) => phrasesOf(models[kind])).map((name) => [name, name])),
);

const singulars = (text: string): string[] =>
  [/$/, /s$/, /es$/]
    .map((ending) => text.replace(ending, ''))
    .concat(text.replace(/ais$/, 'al'), text.replace(/is$/, 'il'), text.replace(/s de /, ' de '));

export function knownWeapon(text: string): { kind: Kind; name?: string } | undefined {
  for (const word of singulars(fold(text))) {
    const kind = plainKind(word) ?? modelKind(word);
    if (kind) return { kind, name: modelName(word) };
  }
  return undefined;
}

/** `pistola 9mm` and `combat knife` say what they are. `faca de choque` names two kinds, and so none. */
export function kindNamedIn(text: string): Kind | undefined {
  const kinds = fold(text)
    .split(' ')
    .flatMap((word) => knownWeapon(word)?.kind ?? []);
  return new Set(kinds).size === 1 ? kinds[0] : undefined;
}

export const effectWords: Record<string, Pair> = {
  attack: ['ataque', 'attack'],
  dodge: ['esquiva do alvo', 'target dodge'],
  soak: ['RES do alvo', 'target RES'],
};

export const traits: Record<string, Pair> = {
  wounds: ['fere', 'wounding'],
  shocks: ['dá choque', 'shocking'],
  nearOnly: ['só de perto', 'near only'],
  throwable: ['arremessável', 'throwable'],
  armPowered: ['usa os braços', 'arm-powered'],
  stoppable: ['para na prova de balas', 'stopped by bulletproof'],
  pointBlank: ['tem queima-roupa', 'point-blank'],
  spent: ['se gasta', 'single-use'],
};
