// Reads sheets away from the page, so that a long text does not freeze it.
import { expose } from 'comlink';
import type { Compendium } from '#shared/compendium/compendium.ts';
import type { Answers } from '#shared/reading/report.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import { allChoices } from '#shared/sheets/choices.ts';
import type { Mark } from '#shared/sheets/marks.ts';
import { readSheets } from '#shared/sheets/read.ts';
import { sourceText } from '#shared/sheets/source.ts';

const reader = {
  sourceText,
  read: (ruleset: string, text: string, answers: Answers, compendium?: Compendium) =>
    readSheets(rulesetOf(ruleset), text, answers, compendium),
  choices: async (ruleset: string, mark: Mark) => allChoices(await rulesetOf(ruleset).reading(), mark),
};
export type Reader = typeof reader;

expose(reader);
