import { readFile } from 'node:fs/promises';
import * as z from 'zod/mini';
import { damaged, readHead, readPart } from '#shared/archive/format.ts';
import { auditArchive, tellingsOf } from '#shared/archive/verify.ts';
import type { Audit, Run as ChainRun } from '#shared/audit/audit.ts';
import flaws from '#shared/audit/text/en.ts';
import { orRefusal, refuse } from '#shared/base/refusal.ts';
import { entrySchema, type LogEntry, logEntrySchema } from '#shared/table/journal.ts';
import { strictLineFor } from '#shared/text/lines.ts';
import { createTranslator, loadCatalogue, plain, refusalText, type Translator } from '#shared/text/translator.ts';
import type { Run } from '../config.ts';
import { errorMessage, Problem } from '../problem.ts';

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return refuse(text.trimStart().startsWith('{') ? 'archive-cut-short' : 'not-an-archive');
  }
}

function check(text: string): Audit & { log: LogEntry[] } {
  const file = parse(text);
  const head = readHead(file);
  const isGm = head.viewer.role === 'gm';
  const { entries } = readPart(z.object({ entries: z.array(z.looseObject({ seq: z.int() })) }), file, 0, 'archive');
  const told = entries.map((entry): [LogEntry, LogEntry?] =>
    isGm
      ? tellingsOf(readPart(entrySchema, entry, entry.seq, 'entry'))
      : [readPart(logEntrySchema, entry, entry.seq, 'entry')],
  );
  const log = told.map(([first]) => first);
  const result = auditArchive(head, [log, told.map(([first, second]) => second ?? first)]);
  const isWhole =
    (!isGm || log.length === head.seq) && log.every(({ seq }, at) => seq > (log[at - 1]?.seq ?? 0) && seq <= head.seq);
  if (result.faults.length === 0 && !isWhole) damaged(0, 'archive.entries');
  return { ...result, log };
}

/** The roll in words, if its entry has any that a terminal can safely print. */
function caption(t: Translator, entry: LogEntry | undefined): string {
  try {
    const event = entry?.events.find((each) => 'roll' in each || 'rolls' in each || 'results' in each);
    return event ? ` (${plain(strictLineFor(t, event).title).replace(/\p{C}/gu, ' ')})` : '';
  } catch {
    return '';
  }
}

function describeRun({ first, last, rolls, imported }: ChainRun): string {
  const origin = imported ? `After the import at entry ${imported}` : 'From the start';
  return `${origin}: ${rolls} rolls, from ${first} to ${last}`.replace(/\p{C}/gu, ' ');
}

export const run: Run = async ([file, ...extra]) => {
  if (!file || extra.length > 0) throw new Problem('Usage: rodada verify FILE');
  const text = await readFile(file, 'utf8').catch((error: unknown) => {
    throw new Problem(`Cannot read ${file}: ${errorMessage(error)}`);
  });
  const t = createTranslator('en', { ...(await loadCatalogue('en')), ...flaws });
  const result = orRefusal(() => check(text));
  if ('code' in result) throw new Problem(`${file}: ${refusalText(t, result)}`);

  const { faults, runs, log } = result;
  const [fault] = faults;
  if (fault) {
    const { seq, flaw } = fault;
    const entry = log.find((each) => each.seq === seq);
    throw new Problem(`${file} fails. ${t('proof.entry', { seq })}${caption(t, entry)}: ${t(`proof.flaw.${flaw}`)}`);
  }
  console.log(`Public rolls checked: ${runs.reduce((all, { rolls }) => all + rolls, 0)}. Every proof holds.`);
  console.log(`First commitment: ${runs[0]?.first}`);
  console.log(`Last commitment:  ${runs.at(-1)?.last}`);
  if (runs.length > 1) {
    console.log(runs.map(describeRun).join('\n'));
    console.log('An import starts a new chain, and nothing proves that the old one ended there.');
    console.log('Compare the end of each chain with the table that it was rolled at.');
  }
  console.log('The file agrees with itself. Compare these commitments with those of the live table.');
};
