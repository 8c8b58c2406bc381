import { readFile } from 'node:fs/promises';
import { type Examination, examine } from '#shared/archive/examine.ts';
import flaws from '#shared/audit/text/en.ts';
import { orRefusal, refuse } from '#shared/base/refusal.ts';
import type { Stretch } from '#shared/table/fights.ts';
import type { LogEntry } from '#shared/table/journal.ts';
import { strictLineFor } from '#shared/text/lines.ts';
import { loadCatalogue } from '#shared/text/catalogue.ts';
import { createTranslator, plain, refusalText, type Translator } from '#shared/text/translator.ts';
import type { Run } from '../config.ts';
import { errorMessage, Problem } from '../problem.ts';
import { contradictions, printable, report } from './verify-report.ts';

const usage = 'Usage: rodada verify FILE [FROM-TO]';

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return refuse(text.trimStart().startsWith('{') ? 'archive-cut-short' : 'not-an-archive');
  }
}

function readStretch(text: string): Stretch {
  const [, from = 0, to = 0] = /^(\d{1,15})-(\d{1,15})$/.exec(text)?.map(Number) ?? [];
  if (from < 1 || to < from) throw new Problem(usage);
  return { from, to };
}

/** The roll in words, if its entry has any that a terminal can safely print. */
function caption(t: Translator, entry: LogEntry | undefined): string {
  try {
    const event = entry?.events.find((each) => 'roll' in each || 'rolls' in each || 'results' in each);
    return event ? ` (${printable(plain(strictLineFor(t, event).title))})` : '';
  } catch {
    return '';
  }
}

function failure(t: Translator, { faults: [fault], found, log }: Examination): string | undefined {
  const place = (seq: number): string => {
    const entry = log.find((each) => each.seq === seq);
    return `${t('proof.entry', { seq })}${caption(t, entry)}`;
  };
  if (fault) return `${place(fault.seq)}: ${t(`proof.flaw.${fault.flaw}`)}`;
  return found && `${found.seq === 0 ? 'The saved view' : place(found.seq)}: ${contradictions[found.contradiction]}`;
}

export const run: Run = async ([file, range, ...extra]) => {
  if (!file || extra.length > 0) throw new Problem(usage);
  const asked = range === undefined ? undefined : readStretch(range);
  const text = await readFile(file, 'utf8').catch((error: unknown) => {
    throw new Problem(`Cannot read ${file}: ${errorMessage(error)}`);
  });
  const t = createTranslator('en', { ...(await loadCatalogue('en')), ...flaws });
  const result = orRefusal(() => examine(parse(text)));
  if ('code' in result) throw new Problem(`${file}: ${refusalText(t, result)}`);

  const reason = failure(t, result);
  if (reason) throw new Problem(`${file} fails. ${reason}`);
  if (asked && asked.to > result.head.seq) throw new Problem(`${file} ends at entry ${result.head.seq}.`);
  console.log(report(result, asked));
};
