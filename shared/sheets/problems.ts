import type { Choice, SheetProblem } from '../reading/report.ts';
import type { Translator } from '../text/translator.ts';

export function problemText(t: Translator, { line, key, facts }: SheetProblem): string {
  const text = t(`sheets.${key}`, facts);
  return line === undefined ? text : t('sheets.on-line', { line: String(line), text });
}

export const choiceText = (t: Translator, { value, key, facts }: Choice): string => (key ? t(key, facts) : value);
