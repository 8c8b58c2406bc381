import type { Ruleset } from '#shared/encounter/ruleset.ts';
import type { Answers } from '#shared/reading/report.ts';
import { type ReadSheets, readSheets } from '#shared/sheets/read.ts';
import { loadTexts, type Texts } from '#client/text/locale.svelte.ts';

const texts: Texts = {
  'pt-BR': () => import('#shared/sheets/text/pt-BR.ts'),
  en: () => import('#shared/sheets/text/en.ts'),
};

let loading: Promise<void> | undefined;

/** Reads the sheets, once the words for their problems are at hand. */
export async function preview(rules: Ruleset, input: string | Uint8Array, answers?: Answers): Promise<ReadSheets> {
  await (loading ??= loadTexts(texts));
  return readSheets(rules, input, answers);
}
