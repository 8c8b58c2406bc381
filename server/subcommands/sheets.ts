import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { limits } from '#shared/base/limits.ts';
import { findRuleset, rulesets } from '#shared/rulesets/registry.ts';
import { sheetsJson } from '#shared/sheets/json.ts';
import { problemText } from '#shared/sheets/problems.ts';
import { allProblems, readSheets } from '#shared/sheets/read.ts';
import english from '#shared/sheets/text/en.ts';
import { createTranslator } from '#shared/text/translator.ts';
import { readArguments, type Run } from '../config.ts';
import { errorMessage, Problem } from '../problem.ts';

const usage = `Usage: rodada sheets FILE --ruleset ${rulesets.map(({ id }) => id).join('|')}`;

/** One byte past the limit is enough for the reader to refuse the file. */
const readStart = (file: string): Promise<Buffer> =>
  buffer(createReadStream(file, { end: limits.sheetImportBytes })).catch((error: unknown) => {
    throw new Problem(`Cannot read ${file}: ${errorMessage(error)}`);
  });

export const run: Run = async (args) => {
  const parsed = readArguments({ args, allowPositionals: true, options: { ruleset: { type: 'string' } } });
  const { positionals: files, values } = parsed;
  const { ruleset } = values;
  const [file] = files;
  if (!file || files.length > 1 || !ruleset) throw new Problem(usage);
  const rules = findRuleset(ruleset);
  if (!rules) throw new Problem(`There is no rule set "${ruleset}".\n${usage}`);

  const read = await readSheets(rules, await readStart(file));
  const problems = allProblems(read);
  const t = createTranslator('en', english);
  for (const problem of problems) {
    console.error(`${problem.blocking ? 'error' : 'note'}: ${problemText(t, problem).replace(/\p{Cc}/gu, ' ')}`);
  }
  if (problems.some(({ blocking }) => blocking)) throw new Problem(`${file} could not be read as it is.`);
  process.stdout.write(
    sheetsJson(
      rules,
      read.sheets.flatMap(({ character }) => character ?? []),
    ),
  );
};
