import type { Pair } from '../../../base/words.ts';
import { disowns } from '../../../reading/signs.ts';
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
export const plainWords: Record<Kind, string> = {
  knife: 'faca, knife, knives',
  sword: 'espada, sword',
  firearm: 'arma de fogo, armas de fogo, pistola, firearm, gun, handgun, pistol',
  shock: 'arma de choque, armas de choque, shock weapon, stun gun',
  grenade: 'granada, grenade',
  missile: 'míssil, mísseis, missile',
  custom: 'arma especial, custom weapon',
};
const plainKind = vocabulary(plainWords);

/** Weapons of a kind that keep their own name. */
export const models: Record<Kind, string> = {
  knife: 'punhal, adaga, canivete, shuriken, kunai, faca de arremesso, dagger, throwing knife',
  sword: 'katana, facão, machado, sabre, machete, axe',
  firearm:
    'revólver, rifle, fuzil, escopeta, espingarda, carabina, metralhadora, submetralhadora, shotgun, machine gun',
  shock: 'taser, bastão de choque, pistola de choque, bastão elétrico, stun baton',
  grenade: 'granada de mão, hand grenade',
  missile: 'lança-mísseis, bazuca, rocket launcher',
  custom: 'arma improvisada',
};

/** Weapons that the book does not have, or whose name leaves the kind open. */
export const otherWeapons =
  'arma branca, lâmina, navalha, estilete, cutelo, foice, lança, arco, besta, balestra, zarabatana, estilingue, ' +
  'bastão, porrete, cassetete, taco, clava, maça, martelo, marreta, tonfa, nunchaku, chicote, soco inglês, pé de cabra, ' +
  'motosserra, bomba, dinamite, explosivo, molotov, lança-chamas, canhão, glock, magnum, beretta, uzi, sniper, ' +
  'desert eagle, ak-47, blade, bow, crossbow, spear, club, baton, hammer, whip, bomb';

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

const makes = /^(?:glock|magnum|beretta|uzi|sniper|desert eagle|ak ?\d+|ar 15|m16|m4a1|colt|taurus)\b/;

/**
 * `pistola 9mm` and `combat knife` say what they are. `bainha da espada` does not, nor `faca de choque`, which names
 * two kinds.
 */
export function kindNamedIn(text: string): Kind | undefined {
  const words = fold(text).replace(makes, 'pistola').split(' ');
  const kinds = words.map((word) => (/^(?:choque|shock|eletric[oa])$/.test(word) ? 'shock' : knownWeapon(word)?.kind));
  const english =
    words.length === 2 && /^(?:knife|sword|gun|pistol|grenade)$/.test(words[1] ?? '') ? kinds[1] : undefined;
  const plain = words.length <= 5 && !disowns(text) && new Set(kinds.filter(Boolean)).size === 1;
  return plain ? (kinds[0] ?? english) : undefined;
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
