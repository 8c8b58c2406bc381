import type { Say } from '../../../base/words.ts';
import { Details, withDetails } from '../../../reading/details.ts';
import type { FieldValue, Quote } from '../../../reading/reading.ts';
import { type Report, wordChoice } from '../../../reading/report.ts';
import { disowns } from '../../../reading/signs.ts';
import { choose, numberIn, single, textIn } from '../../../reading/values.ts';
import { fold, isNothing, vocabulary, withSign } from '../../../reading/words.ts';
import { armourKinds, type Sheet } from '../sheet.ts';
import type { House } from '../../../house/house.ts';
import { entryMeant } from '../../../reading/house-words.ts';
import type { Entry } from '../schemas.ts';

export const proficiencyWords = 'proficiencia|proficiency|proficiente|prof\\.?';

const armourNames = {
  none: ['sem armadura', 'no armour', 'no armor'],
  light: ['leve', 'light'],
  medium: ['média', 'medium', 'médio'],
  heavy: ['pesada', 'heavy', 'pesado'],
} as const;
const armourOf = vocabulary({
  none: armourNames.none.join(),
  light: armourNames.light.join(),
  medium: armourNames.medium.join(),
  heavy: armourNames.heavy.join(),
});

function armourIn(entry: FieldValue, report: Report, house: House<Entry>): Partial<Sheet['armour']> {
  const details = new Details({ ...entry, value: entry.value.replace(',', ':') });
  const { name } = details;
  const listed = entryMeant(house, 'armour', name);
  const [model] = details.take('(?:chamada|called) ([^:;,()]+)') ?? [];
  const kinds = new Set(
    fold(name)
      .split(' ')
      .flatMap((word) => armourOf(word) ?? []),
  );
  const beside =
    kinds.size === 0 ? armourKinds.find((kind) => details.has(armourNames[kind].map(fold).join('|'))) : undefined;
  const said =
    isNothing(name) || armourOf(name) === 'none' ? 'none' : kinds.size === 1 && !disowns(name) ? [...kinds][0] : beside;
  const choices = armourKinds.map((value) => ({ value, key: `term.armour-${value}` as const }));
  const kind = (listed && (beside ?? listed.weight)) ?? said ?? choose(entry, report, 'unknown-armour', choices, name);
  let proficiency = details.has('sem proficiencia|no proficiency') ? 0 : details.number(proficiencyWords);
  let value = details.number('absorve|absorbs|valor|value|reducao|rd') ?? listed?.value;
  const bare = details.number('');
  if (bare !== undefined) {
    const meant = report.ask(entry, 'armour-number', { text: entry.value }, [
      { value: 'proficiency', key: 'term.proficiency' },
      wordChoice('absorbs'),
    ]);
    if (meant === 'absorbs') value = Math.abs(bare);
    else proficiency = bare;
  }
  if (!details.finish(report) || !kind) return {};
  report.became(entry, { kind: `armour-${kind}`, value: proficiency ? withSign(proficiency) : undefined });
  const called = listed?.name ?? (model && textIn({ ...entry, value: model.trim() }, report));
  return { kind, proficiency, ...(value !== undefined && { value }), ...(called && { name: called }) };
}

export function readArmour(entries: FieldValue[], report: Report, house: House<Entry>): Partial<Sheet['armour']> {
  const entry = single(entries, 'armour', report);
  const armour = entry ? armourIn(entry, report, house) : {};
  const inline =
    entry && armour.proficiency !== undefined
      ? [{ ...entry, field: 'armourProficiency', value: `${armour.proficiency}` }]
      : [];
  const proficiency = single([...inline, ...entries], 'armourProficiency', report);
  return { ...armour, proficiency: proficiency && !isNothing(proficiency.value) ? numberIn(proficiency, report) : 0 };
}

export const proficiencyText = (proficiency: number, say: Say): string | false =>
  proficiency !== 0 && `${say('proficiência', 'proficiency')} ${withSign(proficiency)}`;

export const armourText = ({ kind, proficiency, value, name }: Sheet['armour'], say: Say, quote: Quote): string =>
  withDetails(say(armourNames[kind][0], armourNames[kind][1]), [
    name && `${say('chamada', 'called')} ${quote(name)}`,
    proficiencyText(proficiency, say),
    value !== undefined && `${say('absorve', 'absorbs')} ${value}`,
  ]);
