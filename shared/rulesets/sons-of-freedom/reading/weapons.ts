import { limits } from '../../../base/limits.ts';
import type { Say } from '../../../base/words.ts';
import { Details, withDetails } from '../../../reading/details.ts';
import { isQuoted } from '../../../reading/quoting.ts';
import type { FieldValue, Quote } from '../../../reading/reading.ts';
import { type Choice, leaveOut, type Report } from '../../../reading/report.ts';
import { itemsOf, textIn } from '../../../reading/values.ts';
import { flat, fold, withSign } from '../../../reading/words.ts';
import type { Sheet } from '../sheet.ts';
import { weaponKinds } from '../weapons.ts';
import { effectWords, kindName, kindNamedIn, knownWeapon, traits } from './weapon-words.ts';

type Weapon = Sheet['weapons'][number];

const numberWords = ['um|uma|one|an?', 'dois|duas|two', 'tres|three', 'quatro|four', 'cinco|five', 'seis|six'];
const leadingCount = new RegExp(`^(?:(\\d{1,4}) ?[x×]? |(${numberWords.join('|')}) )`);
const trailingCount = / ?\(?(?:(?<![a-z])[x×] ?(\d{1,4})|(?<![a-z\d])(\d{1,4}) ?[x×])\)?(?= ?\(|$)/;

/** Parts `2 facas` or `faca x2` into the weapon and how many. */
function counted(text: string): { value: string; copies?: number } {
  const match = leadingCount.exec(flat(text)) ?? trailingCount.exec(flat(text));
  if (!match) return { value: text };
  const said = match[1] ?? match[2] ?? '';
  const copies = /\d/.test(said)
    ? Number(said)
    : numberWords.findIndex((words) => new RegExp(`^(${words})$`).test(said)) + 1;
  return { value: text.slice(0, match.index) + text.slice(match.index + match[0].length), copies };
}

/** `Arma de fogo (rifle)` becomes `rifle (Arma de fogo)`. */
function withKindLast(text: string): string {
  const [, kind = '', model = ''] = /^([^(:]+)(?: \(|: )([^()]+)\)?$/.exec(text) ?? [];
  const isKind = weaponKinds.some((each) => kindName[each].map(fold).includes(fold(kind)));
  return isKind && knownWeapon(model) && knownWeapon(model)?.kind === knownWeapon(kind)?.kind
    ? `${model} (${kind})`
    : text;
}

function effectsIn(details: Details): Weapon['effects'] {
  const said = [
    ...Object.entries(effectWords).map(([effect, words]) => [effect, details.number(words.map(fold).join('|'))]),
    ...Object.entries(traits).map(([trait, words]) => {
      const [denied] = details.take(`(nao |not )?(?:${words.map((word) => flat(word)).join('|')})`) ?? [];
      return [trait, denied === undefined ? undefined : denied === ''];
    }),
  ].filter(([, value]) => value !== undefined);
  return said.length > 0 ? { attack: 0, ...Object.fromEntries(said) } : undefined;
}

function weaponsIn(entry: FieldValue, report: Report): Weapon[] {
  const { value, copies } = counted(entry.value);
  const details = new Details({ ...entry, value: withKindLast(value) });
  const stated = weaponKinds.find((kind) => details.has(kindName[kind].map(fold).join('|')));
  const known = isQuoted(details.name) && stated ? undefined : knownWeapon(details.name);
  const choices = [...weaponKinds.map((kind): Choice => ({ value: kind, key: `term.${kind}` })), leaveOut];
  const answer =
    stated ??
    known?.kind ??
    kindNamedIn(details.name) ??
    report.ask(entry.line, 'unknown-weapon', { text: details.name }, choices);
  const kind = weaponKinds.find((each) => each === answer);
  if (!kind) return [];

  const name = known?.kind === kind ? known.name : textIn({ ...entry, value: details.name }, report);
  // What is used up is counted. For the rest a count is ammunition, so two pistols are two weapons.
  const usedUp = kind === 'knife' || kind === 'grenade' || kind === 'missile';
  const effects = effectsIn(details);
  const count =
    details.number('quantidade|qtd|municao|municoes|balas?|tiros?|cargas?|usos?|count|ammo|rounds?|shots?|uses?') ??
    (usedUp ? (details.number('unidades?|') ?? (copies === 1 && kind !== 'missile' ? undefined : copies)) : undefined);
  details.finish(report);
  const weapon = {
    kind,
    ...(name !== undefined && { name }),
    ...(count !== undefined && { count }),
    ...(effects && { effects }),
  };
  return Array.from({ length: usedUp ? 1 : Math.min(copies ?? 1, limits.listLength + 1) }, () => weapon);
}

export const readWeapons = (entries: FieldValue[], report: Report): Weapon[] =>
  itemsOf(entries, 'weapons', /[,;|•/\t]| e | and | \+ /).flatMap((entry) => weaponsIn(entry, report));

export function weaponText({ kind, name, count, effects }: Weapon, say: Say, quote: Quote): string {
  const bonuses = new Map(Object.entries(effects ?? {}));
  const effectText = ([effect, words]: [string, [string, string]]): string | undefined => {
    const value = bonuses.get(effect);
    if (typeof value === 'number') return `${say(...words)} ${withSign(value)}`;
    return value === undefined ? undefined : `${value ? '' : say('não ', 'not ')}${say(...words)}`;
  };
  const spell = (text: string): string => (knownWeapon(text) ? (knownWeapon(text)?.name ?? '') : text);
  return withDetails(name === undefined ? say(...kindName[kind]) : quote(name, spell), [
    name !== undefined && say(...kindName[kind]),
    count !== undefined && `${kind === 'firearm' ? say('munição', 'ammo') : say('quantidade', 'count')} ${count}`,
    ...Object.entries({ ...effectWords, ...traits }).map(effectText),
  ]);
}
