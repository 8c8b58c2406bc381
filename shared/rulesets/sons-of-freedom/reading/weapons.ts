import { limits } from '../../../base/limits.ts';
import type { Say } from '../../../base/words.ts';
import { measures, withFiguresWhole } from '../../../reading/amounts.ts';
import { isQuotedBelonging, plainPiece } from '../../../reading/belongings.ts';
import { Details, withDetails } from '../../../reading/details.ts';
import { isQuoted } from '../../../reading/quoting.ts';
import { doubtful, type FieldValue, type Piece, type Quote } from '../../../reading/reading.ts';
import { noRule, type Report } from '../../../reading/report.ts';
import { isAccessory } from '../../../reading/signs.ts';
import { allOf, choose, itemsIn, single, textIn } from '../../../reading/values.ts';
import { anyNumberWord, flat, fold, wholeNumber, withSign } from '../../../reading/words.ts';
import type { Sheet } from '../sheet.ts';
import { weaponKinds, weapons } from '../weapons.ts';
import { things } from './things.ts';
import { effectWords, kindName, kindNamedIn, knownWeapon, traits } from './weapon-words.ts';
import type { House } from '../../../house/house.ts';
import { entryMeant } from '../../../reading/house-words.ts';
import type { Entry } from '../schemas.ts';

type Weapon = Sheet['weapons'][number];

const leadingCount = new RegExp(`^(?:(\\d{1,4}) ?[x×]? |(${anyNumberWord}|an?) )`);
const trailingCount = /(?:(^|[^a-z])[x×] ?(\d{1,4})|(^|[^a-z\d])(\d{1,4}) ?[x×])\)?(?= ?\(|$)/;

/** Parts `2 facas` or `faca x2` into the weapon and how many. */
function counted(text: string): { value: string; copies?: number } {
  const copiesIn = (count = ''): number => wholeNumber(count) ?? 1;
  const leading = leadingCount.exec(flat(text));
  if (leading) return { value: text.slice(leading[0].length), copies: copiesIn(leading[1] ?? leading[2]) };
  const trailing = trailingCount.exec(flat(text));
  if (!trailing) return { value: text };
  const { 0: found, 1: beforeSign, 2: afterSign, 3: beforeCount = '', 4: count, index } = trailing;
  const name = text.slice(0, index + (beforeSign ?? beforeCount).length).replace(/ ?\(?$/, '');
  return { value: name + text.slice(index + found.length), copies: copiesIn(afterSign ?? count) };
}

/** `Arma de fogo (rifle)` becomes `rifle (Arma de fogo)`. */
function withKindLast(text: string): string {
  const [, kind = '', model = ''] = /^([^(:]+)(?: \(|: )([^()]+)\)?$/.exec(text) ?? [];
  const isKind = weaponKinds.some((each) => kindName[each].map(fold).includes(fold(kind)));
  return isKind && knownWeapon(model) && knownWeapon(model)?.kind === knownWeapon(kind)?.kind
    ? `${model} (${kind})`
    : text;
}

/** `usual` is what the house gives a weapon of that name. */
function effectsIn(details: Details, usual: Weapon['effects']): Weapon['effects'] {
  const said = [
    ...Object.entries(effectWords).map(([effect, words]) => [effect, details.number(words.map(fold).join('|'))]),
    ...Object.entries(traits).map(([trait, words]) => {
      const [denied] = details.take(`(nao |not )?(?:${words.map((word) => flat(word)).join('|')})`) ?? [];
      return [trait, denied === undefined ? undefined : denied === ''];
    }),
  ].filter(([, value]) => value !== undefined);
  return said.length > 0 ? { attack: 0, ...usual, ...Object.fromEntries(said) } : usual;
}

function weaponsIn(entry: FieldValue, report: Report, house: House<Entry>): Weapon[] {
  const { value, copies } = counted(entry.value);
  const details = new Details({ ...entry, value: withKindLast(value) });
  const stated = weaponKinds.find((kind) => details.has(kindName[kind].map(fold).join('|')));
  // A weapon that says its kind is written out in full, as an export writes it.
  const listed = stated ? undefined : entryMeant(house, 'weapon', details.name);
  const known = listed
    ? ({ kind: 'custom', name: listed.name } as const)
    : isQuoted(details.name) && stated
      ? undefined
      : knownWeapon(details.name);
  const near = [knownWeapon(entry.label), ...things.near(details.name, 0.35).map(({ name }) => knownWeapon(name))];
  const likely = [...near.flatMap((weapon) => weapon?.kind ?? []), ...weaponKinds];
  const choices = [...new Set(likely)].map((value) => ({ value, key: `term.${value}` as const }));
  const kind =
    stated ??
    known?.kind ??
    kindNamedIn(details.name) ??
    choose(entry, report, 'unknown-weapon', choices, details.name);
  if (!kind || copies === 0) return [];

  const name = known?.kind === kind ? known.name : textIn({ ...entry, value: details.name }, report);
  // What is used up is counted. For the rest a count is ammunition, so two pistols are two weapons.
  const usedUp =
    kind === 'knife' || kind === 'grenade' || kind === 'missile' || listed?.effects.throwable || listed?.effects.spent;
  const effects =
    effectsIn(details, listed?.effects) ??
    (stated === 'custom' ? entryMeant(house, 'weapon', details.name)?.effects : undefined);
  if (listed) details.take(`\\+ ?${listed.effects.attack}`);
  // The book's own bonus, copied beside one of its weapons, changes nothing.
  if (kind !== 'custom')
    details.take(`(?:for(?:ca)?:? )?\\+ ?${weapons[kind].attack}(?: (?:(?:em|de|na|no) )?(?:for|forca|ataque))?`);
  const count =
    details.number('quantidade|qtd|municao|municoes|balas?|tiros?|cargas?|usos?|count|ammo|rounds?|shots?|uses?') ??
    (usedUp
      ? (details.number('unidades?|') ?? (copies === 1 && kind !== 'missile' ? undefined : copies))
      : undefined) ??
    (usedUp && copies ? undefined : listed?.count);
  if (!details.finish(report)) return [];
  report.became(entry, {
    kind,
    ...(listed && { name }),
    value: (count ?? copies ?? 1) === 1 ? undefined : `×${count ?? copies}`,
  });
  const weapon = {
    kind,
    ...(name !== undefined && { name }),
    ...(count !== undefined && { count }),
    ...(effects && { effects }),
  };
  return Array.from({ length: usedUp ? 1 : Math.min(copies ?? 1, limits.listLength + 1) }, () => weapon);
}

/** A plain `Arma de fogo` just above `pistola` is its heading. */
function isHeadingOf({ value, line }: FieldValue, next: FieldValue | undefined): boolean {
  const isGeneral = (text: string): boolean => /^armas? (?:de \w+|brancas?)$/.test(fold(text));
  const below =
    next && next.line > line && !/armas? de /.test(fold(next.value)) ? kindNamedIn(new Details(next).name) : undefined;
  return (
    isGeneral(value) &&
    below !== undefined &&
    (knownWeapon(value)?.kind ?? 'knife') === (below === 'sword' ? 'knife' : below)
  );
}

export function readWeapons(entries: FieldValue[], report: Report, house: House<Entry>): Weapon[] {
  const read = allOf(entries, 'weapons').flatMap((entry, index, all) =>
    isHeadingOf(entry, all[index + 1]) ? [] : weaponsIn(entry, report, house),
  );
  const ammunition = single(entries, 'ammunition', report);
  const [gun, ...others] = read.filter(({ kind, count }) => kind === 'firearm' && count === undefined);
  const count = ammunition && wholeNumber(ammunition.value.replace(/ (?:balas|tiros)$/, ''));
  if (gun && others.length === 0 && count !== undefined) gun.count = count;
  else if (ammunition)
    report.ask(ammunition, 'whose-value', { label: ammunition.label, text: ammunition.value }, noRule);
  return read;
}

/** A list of weapons, or of everything that someone carries. What is no weapon is a belonging. */
export function weaponPieces(entry: FieldValue): Piece[] {
  const { field, label, value } = entry;
  if (/^(?:x|sim|yes|true)$/.test(fold(value)) && knownWeapon(label)) return [doubtful(label, 'weapons')];
  const list = field === 'weapons' ? value : withFiguresWhole(value, `${measures}|m|metros`);
  return itemsIn(list, /(?:[,;|•/\t]| e | and | [+&] )(?! ?[+-]\d)/, (text) => things.leading(text) !== undefined).map(
    (value) => {
      const weapon = { field: 'weapons', value };
      const leading = things.leading(value)?.field;
      if (isQuotedBelonging(field, value)) return { field, value };
      if (isAccessory(value)) return plainPiece(value, things);
      if (leading === 'weapons' || kindNamedIn(new Details({ ...entry, value: counted(value).value }).name))
        return weapon;
      if (leading) return doubtful(value, leading);
      return field === 'weapons' || /\barma\b/.test(fold(value)) ? weapon : plainPiece(value, things);
    },
  );
}

export function weaponText({ kind, name, count, effects }: Weapon, say: Say, quote: Quote): string {
  const bonuses = new Map(Object.entries(effects ?? {}));
  const effectText = ([effect, words]: [string, [string, string]]): string | undefined => {
    const value = bonuses.get(effect);
    if (typeof value === 'number') return `${say(...words)} ${withSign(value)}`;
    return value === undefined ? undefined : `${value ? '' : say('não ', 'not ')}${say(...words)}`;
  };
  return withDetails(name === undefined ? say(...kindName[kind]) : quote(name), [
    name !== undefined && say(...kindName[kind]),
    count !== undefined && `${kind === 'firearm' ? say('munição', 'ammo') : say('quantidade', 'count')} ${count}`,
    ...Object.entries({ ...effectWords, ...traits }).map(effectText),
  ]);
}
