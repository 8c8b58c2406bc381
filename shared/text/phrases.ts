import { signed } from '../base/words.ts';
import type { SheetLine } from '../encounter/events.ts';
import type { Condition, Label, Modifier, Roll } from '../encounter/model.ts';
import type { Span, Translator } from './translator.ts';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const labelText = (t: Translator, { kind, name }: Label): string => name || t(`term.${kind}`);

export const personText = (t: Translator, name: string | undefined): string => name || t('person.gm');

export const sideText = (t: Translator, side: string): string => (side.length === 1 ? t('side.name', { side }) : side);

export const listText = (t: Translator, items: string[]): string => new Intl.ListFormat(t.locale).format(items);

export const modifierText = (t: Translator, modifier: Modifier): string =>
  `${signed(modifier.value)} ${labelText(t, modifier)}`;

export const checkText = (t: Translator, check: Label[]): string =>
  check.map((label) => labelText(t, label)).join(' · ');

export const sheetLineText = (t: Translator, line: SheetLine): string =>
  [labelText(t, line), line.value].filter((part) => part !== undefined && part !== '').join(' ');

export function durationText(t: Translator, seconds: number): string {
  if (seconds === 0) return t('duration.seconds', { value: 0 });
  if (seconds % 3600 === 0) return t('duration.hours', { value: seconds / 3600 });
  return seconds % 60 === 0
    ? t('duration.minutes', { value: seconds / 60 })
    : t('duration.seconds', { value: seconds });
}

/** A cancelled bonus is struck out and followed by its reason. */
export function modifierSpans(t: Translator, modifiers: Modifier[] = []): Span[] {
  return modifiers.flatMap((modifier): Span[] => {
    const span = { text: modifierText(t, modifier), term: modifier };
    if (!modifier.cancelled) return [{ text: ' ' }, span];
    return [{ text: ' ' }, { ...span, struck: true }, { text: ` (${t(`cancelled.${modifier.cancelled}`)})` }];
  });
}

/** "Attack 10 = d6 (3) +5 FOR +2 firearm" */
export function rollSpans(t: Translator, { kind, dice, modifiers, total, expression }: Roll): Span[] {
  const formula = expression ?? (dice.length === 1 ? `d${dice[0]?.[0]}` : t('term.dice'));
  const faces = dice.length > 0 ? ` (${dice.map(([, face]) => face).join(', ')})` : '';
  const unexplained = !modifiers && dice.reduce((sum, [, face]) => sum + face, 0) !== total;
  const head = `${capitalised(t(`term.${kind}`))} ${total} = ${formula}${faces}${unexplained ? ' + ?' : ''}`;
  return [{ text: head }, ...modifierSpans(t, modifiers)];
}

export function conditionEffects(
  t: Translator,
  { modifiers = [], damagePerTurn = 0 }: Omit<Condition, 'id'>,
): string[] {
  const perTurn = t(damagePerTurn > 0 ? 'condition.damage' : 'condition.healing', { value: Math.abs(damagePerTurn) });
  return [
    ...modifiers.map(({ on, value }) => t('condition.modifier', { value: signed(value), on: t(`rollClass.${on}`) })),
    ...(damagePerTurn ? [perTurn] : []),
  ];
}

/** When a condition ends. `anchor` is the name of the fighter whose turns it counts. */
export function conditionEnd(t: Translator, { until, countdown }: Condition, anchor: string): string | undefined {
  if (until) return t(`condition.until.${until}`);
  if (!countdown) return undefined;
  const { turns, running } = countdown;
  return running && turns === 1 ? t('condition.thisTurn') : t('condition.turns', { turns, name: anchor });
}

export function thingText(t: Translator, thing: Label & { count: number }): string {
  const { kind, count } = thing;
  if (kind === 'money') return t('detail.money', { count });
  return count > 1 ? `${labelText(t, thing)} ×${count}` : labelText(t, thing);
}
