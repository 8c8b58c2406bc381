import { type Chapter, writer } from '#client/ruleset-ui/guide.ts';
import type { PageTranslator } from '#client/text/keys.ts';
import type { Texts } from '#client/text/locale.svelte.ts';

/** What holds at every table, whichever the rule set. */
export function commonChapter(t: PageTranslator): Chapter {
  const { ruling, topic, chapter } = writer(t, 'rules');
  return chapter(
    'table',
    topic('sides', [], ruling('sides.victory'), ruling('sides.anyone')),
    topic(
      'order',
      [],
      ...(['once', 'ties', 'round', 'newcomer', 'delay', 'skip'] as const).map((key) => ruling(`order.${key}`)),
    ),
    topic('conditions', ['custom'], ruling('conditions.what'), ruling('conditions.lasting')),
    topic('modifier', ['gm-modifier'], ruling('modifier.what')),
    topic('gm', [], ruling('gm.overrule'), ruling('gm.undo')),
  );
}

export const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };
