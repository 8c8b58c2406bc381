import { limits } from '../../../base/limits.ts';
import type { Pair, Say } from '../../../base/words.ts';
import { type Details, withDetails } from '../../../reading/details.ts';
import type { FieldValue, Quote } from '../../../reading/reading.ts';
import type { Choice, Report } from '../../../reading/report.ts';
import { allOf, textIn } from '../../../reading/values.ts';
import { flat, trimmed, vocabulary, withSign } from '../../../reading/words.ts';
import { type Ability, type Cost, costs } from '../sheet.ts';
import { attackIn } from './attack-marker.ts';
import { anyDice, checkedDice, diceAfter, diceText } from './dice.ts';
import { spell } from './fields.ts';
import { detailsOf, reachIn, reachResults, reachTexts } from './reach.ts';
import { copyJson } from '../../../base/json.ts';
import type { House } from '../../../house/house.ts';
import { entryMeant } from '../../../reading/house-words.ts';
import type { Entry } from '../schemas.ts';
import { abilityFrom } from '../house.ts';

type Condition = NonNullable<Ability['condition']>;
type Modified = Condition['modifiers'][number]['on'];

const costNames: Record<Cost, Pair> = {
  standard: ['ação padrão', 'standard action'],
  movement: ['ação de movimento', 'movement action'],
  full: ['ação completa', 'full action'],
  free: ['ação livre', 'free action'],
};

const rollNames: Record<Modified, Pair> = {
  attack: ['ataque', 'attack'],
  defence: ['defesa', 'defence'],
  test: ['testes', 'tests'],
  initiative: ['iniciativa', 'initiative'],
  damage: ['dano causado', 'damage dealt'],
  any: ['todas as rolagens', 'every roll'],
};
const rollOf = vocabulary<Modified>({
  attack: rollNames.attack.join(),
  defence: rollNames.defence.join(),
  test: rollNames.test.join(),
  initiative: rollNames.initiative.join(),
  damage: rollNames.damage.join(),
  any: rollNames.any.join(),
});

const either = (names: string[]): string => flat(names.join('|'));

function conditionIn(details: Details, entry: FieldValue, report: Report): Condition | undefined {
  const [name] = details.take('(?:condicao|condition)[ :]+([^:;,()]+)') ?? [];
  if (!name) return undefined;
  const damagePerTurn = details.number('dano por turno|damage per turn') ?? 0;
  const [turns] = details.take('(?:por |for )?(\\d+) (?:turnos?|turns?)') ?? [];
  const modifiers: Condition['modifiers'] = [];
  while (modifiers.length <= limits.listLength) {
    const [roll = '', value] = details.take(`(${either(Object.values(rollNames).flat())}) ([+-]\\d+)`) ?? [];
    const on = rollOf(roll);
    if (!on) break;
    modifiers.push({ on, value: Number(value) || 0 });
  }
  return {
    name: textIn({ ...entry, value: trimmed(name) }, report),
    modifiers,
    damagePerTurn,
    ...(turns && { turns: Number(turns) }),
  };
}

function abilityIn(entry: FieldValue, report: Report, house: House<Entry>): object[] {
  const [count = '', many, times] =
    (entry.field === 'items' && /^(\d\d?)x? (?=\D.*\(|\p{Co})| x(\d\d?)\b/u.exec(entry.value)) || [];
  const details = detailsOf({ ...entry, value: entry.value.replace(count, '') });
  const reach = reachIn(details, entry, report);
  const { attack, roll } = attackIn(details);
  const condition = conditionIn(details, entry, report);
  const dice: Record<string, string | undefined> = {
    roll: roll ?? diceAfter(details, 'teste|rolagem|test|roll'),
    damage: diceAfter(details, 'dano|damage'),
    healing: diceAfter(details, 'cura|healing|heals'),
  };
  const kind = details.has('item') || entry.field === 'items' ? ('item' as const) : ('ability' as const);
  const listed = entryMeant(house, kind, details.name);
  const bare = anyDice(details);
  if (bare && ![listed?.roll, listed?.damage, listed?.healing].includes(bare)) {
    const uses: Choice[] = [
      { value: 'damage', key: 'sheets.choice.damage' },
      { value: 'healing', key: 'term.healing' },
      { value: 'roll', key: 'sheets.choice.roll' },
    ];
    const choices = uses.filter(({ value }) => !dice[value]);
    const use = report.ask(entry, 'which-dice', { item: details.name, text: bare }, choices);
    if (use) dice[use] = bare;
  }
  const uses = details.number('usos?|uses?|x') ?? (Number(many ?? times) || undefined);
  const written = {
    name: listed?.name ?? textIn({ ...entry, value: details.name }, report, spell),
    kind,
    cost: costs.find((cost) => details.has(either(costNames[cost]))),
    ...Object.fromEntries(
      Object.entries(dice).flatMap(([use, text]) => (text ? [[use, checkedDice(text, entry, report)]] : [])),
    ),
    ...(condition && { condition }),
    ...(uses !== undefined && { uses }),
    ...(attack !== undefined && { attack }),
    ...reach,
  };
  const ability: Partial<Ability> = listed ? { ...abilityFrom(listed), ...copyJson(written) } : written;
  report.became(
    entry,
    {
      kind,
      value: [dice.roll ?? listed?.roll, dice.damage ?? listed?.damage, dice.healing ?? listed?.healing]
        .filter(Boolean)
        .join(' · '),
    },
    ...(attack ? [{ kind: 'attack' as const }] : []),
    ...reachResults(reach),
  );
  return details.finish(report) && !report.setAside.has(entry.id) ? [ability] : [];
}

export const readAbilities = (entries: FieldValue[], report: Report, house: House<Entry>): object[] =>
  ['abilities', 'items'].flatMap((field) => allOf(entries, field)).flatMap((entry) => abilityIn(entry, report, house));

function conditionText({ name, modifiers, damagePerTurn, turns }: Condition, say: Say, quote: Quote): string {
  return [
    `${say('condição', 'condition')} ${quote(name)}`,
    ...modifiers.map(({ on, value }) => `${say(...rollNames[on])} ${withSign(value)}`),
    ...(damagePerTurn ? [`${say('dano por turno', 'damage per turn')} ${damagePerTurn}`] : []),
    ...(turns ? [`${say('por', 'for')} ${turns} ${say('turno', 'turn')}${turns === 1 ? '' : 's'}`] : []),
  ].join(', ');
}

export const abilityText = (
  { name, kind, cost, roll, damage, healing, condition, uses, attack, ...reach }: Ability,
  say: Say,
  quote: Quote,
): string =>
  withDetails(quote(name), [
    kind === 'item' && 'item',
    say(...costNames[cost]),
    attack !== undefined && (attack ? say('ataque', 'attack') : say('não é ataque', 'not an attack')),
    ...reachTexts(reach, say),
    roll && `${say('teste', 'roll')} ${diceText(roll)}`,
    damage && `${say('dano', 'damage')} ${diceText(damage)}`,
    healing && `${say('cura', 'healing')} ${diceText(healing)}`,
    condition && conditionText(condition, say, quote),
    uses !== undefined && `${uses} ${say('uso', 'use')}${uses === 1 ? '' : 's'}`,
  ]);
