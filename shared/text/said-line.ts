import type { Events } from '../table/events.ts';
import type { Line } from './line.ts';
import { listText, personText } from './phrases.ts';
import type { Translator } from './translator.ts';

export function saidLine(t: Translator, { by, to, text }: Events['said']): Line {
  const listeners = to?.map(({ name }) => personText(t, name));
  const values = { person: personText(t, by.name), to: listText(t, listeners ?? []) || t('person.gm') };
  return { title: t.spans(listeners ? 'event.whispered' : 'event.said', values), quote: text, details: [] };
}
