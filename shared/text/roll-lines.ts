import type { Term } from '../base/keys.ts';
import type { RollResult } from '../dice/model.ts';
import type { Acted, Attacked, Defended, Judged, Outcome, Tested } from '../encounter/events.ts';
import type { Modifier, Roll } from '../encounter/model.ts';
import { sum } from '../encounter/rolls.ts';
import type { Rolled } from '../table/events.ts';
import { type Line, naming, row } from './line.ts';
import {
  capitalised,
  checkText,
  labelText,
  listText,
  modifierSpans,
  modifierText,
  personText,
  rollSpans,
} from './phrases.ts';
import type { Span, Translator } from './translator.ts';

/** What a veiled roller claimed. Any other roll lists it among its modifiers. */
const claimsOf = ({ modifiers, situation }: Roll): Modifier[] => (situation && !modifiers ? [situation] : []);

const claimedRollSpans = (t: Translator, roll: Roll): Span[] => [
  ...rollSpans(t, roll),
  ...modifierSpans(t, claimsOf(roll)),
];

const blowText = (t: Translator, { weapon, manner, aim, metres, blast }: Attacked): string =>
  [
    labelText(t, weapon),
    manner && t(`term.${manner}`),
    aim,
    metres && t('detail.metres', { metres }),
    blast?.at && t('detail.blast', { radius: blast.radius }),
  ]
    .filter(Boolean)
    .join(' · ');

export const attackCaption = (t: Translator, event: Attacked): string =>
  [blowText(t, event), ...claimsOf(event.roll).map((claim) => modifierText(t, claim))].join(' · ');

/** Whom a deed falls on, by name. */
export const targetsText = (t: Translator, { target, blast }: Pick<Acted, 'target' | 'blast'>): string =>
  blast
    ? listText(
        t,
        blast.caught.map(({ name }) => name),
      )
    : (target?.name ?? '');

export const attackLine = (t: Translator, event: Attacked): Line => ({
  title: t.spans('event.attacked', { who: event.who.name, target: targetsText(t, event) }),
  quote: event.text,
  details: [
    naming([{ text: capitalised(blowText(t, event)) }], capitalised(labelText(t, event.weapon)), event.weapon),
    claimedRollSpans(t, event.roll),
  ],
  side: event.who.side,
});

/** How the damage came about. `attack` is the total that it starts from when there are no damage dice. */
export function outcomeDetails(t: Translator, outcome: Outcome, attack?: number): Span[][] {
  const { damageRoll, save, soak = [], damage, critical, effects = [] } = outcome;
  const effectText = (kind: Term): string => capitalised(t(`term.${kind}`));
  // A verdict does not repeat the attack's total, but any damage above zero implies it.
  const start = damageRoll?.total ?? attack ?? (damage ? damage - sum(soak) : undefined);
  const result = { text: `${capitalised(t('term.damage'))} ${damage}${start === undefined ? ':' : ` = ${start}`}` };
  const saved = save && { text: ` ${t('detail.save', { against: save.against, success: save.success })}` };
  return [
    ...(damageRoll ? [rollSpans(t, damageRoll)] : []),
    ...(save && saved ? [[...rollSpans(t, save.roll), saved]] : []),
    ...(soak.length > 0 ? [[result, ...modifierSpans(t, soak)]] : []),
    ...row(critical && t(`detail.critical.${critical}`), ...effects.map(effectText)).map((spans) =>
      effects.reduce((named, kind) => naming(named, effectText(kind), { kind }), spans),
    ),
  ];
}

/** A defence that stops a blow without making it miss has words of its own, under `blocked.<kind of roll>`. */
export const blockedText = (t: Translator, defence: Roll | undefined): string | undefined =>
  defence && t.has(`blocked.${defence.kind}`) ? t.lookUp(`blocked.${defence.kind}`) : undefined;

function outcomeTitle(t: Translator, event: Defended | Judged, { hit, damage }: Outcome): Span[] {
  const { who, target } = event;
  // A verdict does not say which defence held.
  const miss = event.type === 'judged' || blockedText(t, event.roll) ? 'event.blocked' : 'event.missed';
  const key = !hit ? miss : damage === undefined ? 'event.hit' : 'event.hitFor';
  return t.spans(key, { who: who.name, target: target.name, damage });
}

export function defenceLine(t: Translator, event: Defended): Line {
  const { who, target, roll, against, outcome } = event;
  const versus = roll ? t('detail.versus', { attack: against, defence: roll.total }) : t('term.no-defence');
  return {
    title: outcome
      ? outcomeTitle(t, event, outcome)
      : t.spans('event.defended', { who: who.name, target: target.name }),
    quote: event.text,
    details: [
      ...row(capitalised(versus), roll?.total === against && t('detail.tie'), !outcome && t('detail.awaitingVerdict')),
      ...(roll ? [rollSpans(t, roll)] : []),
      ...(outcome ? outcomeDetails(t, outcome, against) : []),
    ],
    side: (outcome ? target : who).side,
  };
}

export function verdictLine(t: Translator, event: Judged): Line {
  const { target, ruling, outcome } = event;
  if (ruling === 'void')
    return { title: t.spans('event.voided', { target: target.name }), details: [], side: target.side };
  const details = [...row(capitalised(t(`detail.ruling.${ruling}`))), ...outcomeDetails(t, outcome)];
  return { title: outcomeTitle(t, event, outcome), details, side: target.side };
}

export const testLine = (t: Translator, { who, check, roll, difficulty, outcome, critical, text }: Tested): Line => ({
  title: t.spans('event.tested', { who: who.name, check: checkText(t, check), total: roll.total }),
  quote: text,
  details: [
    ...(outcome ? row(t(`detail.${outcome}`, { critical }), t('detail.difficulty', { difficulty })) : []),
    rollSpans(t, roll),
  ],
  side: who.side,
});

export function deedLine(t: Translator, event: Acted): Line {
  const { deed, who, text, rolls = [], facts, numbers } = event;
  const target = targetsText(t, event);
  const values = { ...facts, ...numbers, who: who.name, target, targeted: target !== '' };
  const detailKey = `deed.${deed}.detail`;
  const isWhole = !Object.values({ ...facts, ...numbers }).includes('?');
  const detail = isWhole && t.has(detailKey) && t.lookUp(detailKey, values);
  return {
    title: t.spans(`deed.${deed}`, values),
    quote: text,
    details: [...rolls.map((roll) => claimedRollSpans(t, roll)), ...row(detail)],
    side: who.side,
  };
}

function resultSpans(t: Translator, { total, dice, discarded, fate, success, capped }: RollResult): Span[] {
  const faces = dice.flatMap(([, face], index): Span[] => [
    { text: index === 0 ? '' : ', ' },
    {
      text: fate?.includes(index) ? '−0+'.charAt(face - 1) : `${face}`,
      ...(discarded?.includes(index) && { struck: true }),
    },
  ]);
  const notes = [
    success !== undefined && t(success ? 'detail.success' : 'detail.failure', { critical: false }),
    capped && t('detail.capped'),
  ];
  return [{ text: '(' }, ...faces, { text: [`) → ${total}`, ...notes].filter(Boolean).join(' · ') }];
}

export function freeRollLine(t: Translator, { by, expression, label, results }: Rolled): Line {
  const totals = results.map(({ total }) => total).join(', ');
  return {
    title: t.spans('event.rolled', { person: personText(t, by.name), expression, totals }),
    details: [...row(label), ...results.map((result) => resultSpans(t, result))],
  };
}
