import { type Chapter, writer } from '#client/ruleset-ui/guide.ts';
import type { PageTranslator } from '#client/text/keys.ts';
import type { Texts } from '#client/text/locale.svelte.ts';

/** What holds at every table, whichever the rule set. */
export function commonChapter(t: PageTranslator): Chapter {
  const { ours, ruling, topic, chapter } = writer(t, 'rules');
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
    topic('gm', ['gm-word'], ruling('gm.overrule'), ruling('gm.undo')),
    topic('rest', ['rest'], ours('rest.what')),
  );
}

/** Neither book has a grid. Each rule set words its own movement and cover in its own chapters. */
export function mapChapter(t: PageTranslator): Chapter {
  const { ours, topic, chapter } = writer(t, 'rules');
  return chapter(
    'map',
    topic('squares', [], ours('squares.optional'), ours('squares.distance'), ours('squares.terrain')),
    topic('sight', [], ours('sight.line'), ours('sight.attack')),
    topic('walking', [], ours('walking.path'), ours('walking.doors'), ours('walking.hidden')),
    topic('blast', [], ours('blast.aim'), ours('blast.defence')),
  );
}

export const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };
