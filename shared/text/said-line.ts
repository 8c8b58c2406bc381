import type { Events, Person } from '../table/events.ts';
import type { Line } from './line.ts';
import { listText, personText } from './phrases.ts';
import type { Translator } from './translator.ts';

type Said = Events['said'];

export const speakerText = (t: Translator, { by, as }: Said): string =>
  as === undefined ? personText(t, by.name) : as || t('event.someVoice');

export function listenersText(t: Translator, to: Person[]): string {
  const names = to.map(({ name }) => personText(t, name));
  return listText(t, names) || t('person.gm');
}

/** A voice is always followed by whose it is, so that nobody's line can pass for another's. */
export function saidLine(t: Translator, event: Said): Line {
  const { by, to, text, as, speaker, emote } = event;
  const values = {
    person: speakerText(t, event),
    author: speaker ? personText(t, by.name) : t('event.gmVoice'),
    to: to && listenersText(t, to),
  };
  const title = t.spans(`event.${to ? 'whispered' : 'said'}${as === undefined ? '' : 'As'}`, values);
  return { title, quote: text, details: [], side: speaker?.side, emote };
}
