import type { Translator } from '#shared/text/translator.ts';
import { type Chapter, writer } from './guide.ts';

/** What holds at every table, whichever the rule set. */
export function commonChapter(t: Translator): Chapter {
  const { ruling, topic, chapter } = writer(t, 'rules');
  return chapter(
    'table',
    topic('sides', [], ruling('sides.victory'), ruling('sides.anyone')),
    topic('order', [], ...['once', 'ties', 'round', 'newcomer', 'delay', 'skip'].map((key) => ruling(`order.${key}`))),
    topic('conditions', ['custom'], ruling('conditions.what'), ruling('conditions.lasting')),
    topic('modifier', ['gm-modifier'], ruling('modifier.what')),
    topic('gm', [], ruling('gm.overrule'), ruling('gm.undo')),
  );
}
