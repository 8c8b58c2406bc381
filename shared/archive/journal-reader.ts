import * as z from 'zod/mini';
import { checkEntry } from '../audit/entry.ts';
import { sameJson } from '../base/json.ts';
import { limits } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { findRuleset } from '../rulesets/registry.ts';
import { applyEntries, type StoredState, upgraded } from '../table/formats.ts';
import { type Entry, entrySchema, type LogEntry } from '../table/journal.ts';
import { weightOf } from '../table/weight.ts';
import { strictLineFor } from '../text/lines.ts';
import type { Translator } from '../text/translator.ts';
import { type ArchiveHead, damaged, readPart } from './format.ts';
import { exactState, incoherence, rehearse } from './state-check.ts';
import { auditArchive, tellingsOf } from './verify.ts';

/** Above what play can reach: a table full of sheets, with every condition that its fighters may bear. */
const heaviestRoster = 5 * limits.tableSheetBytes;

function attempt<T>(seq: number, field: string, action: () => T): T {
  try {
    return action();
  } catch {
    return damaged(seq, field);
  }
}

/** Takes in a stranger's journal an entry at a time. Undo and replay can reach every state, so each is checked. */
export class JournalReader {
  #seq = 0;
  #stored: StoredState | undefined;
  readonly #commands = new Set<string>();
  readonly #tellings: [LogEntry[], LogEntry[]] = [[], []];
  readonly #rules: Ruleset;
  readonly #schema: z.ZodMiniType;

  /** `translators` speak every language that a viewer may read the log in. */
  constructor(
    ruleset: unknown,
    private readonly translators: Translator[],
  ) {
    this.#rules = findRuleset(readPart(z.string(), ruleset, 0, 'archive.ruleset')) ?? refuse('unknown-ruleset');
    this.#schema = exactState(this.#rules);
  }

  /** Returns the table after the entry, in the entry's own format. */
  read(value: unknown): StoredState {
    const seq = this.#seq + 1;
    const entry = this.#readEntry(value, seq);
    const stored = attempt(seq, 'entry.patch', () => applyEntries(this.#stored, [entry]));
    if (stored.state !== this.#stored?.state || stored.format !== this.#stored.format) this.#checkState(stored, seq);

    const [gm, others] = tellingsOf(entry);
    for (const t of this.translators) {
      attempt(seq, 'entry.events', () =>
        new Set([...gm.events, ...others.events]).forEach((each) => strictLineFor(t, each)),
      );
    }
    // Hashing now leaves the audit of the whole little to do at once.
    [gm, others].forEach(checkEntry);
    this.#tellings[0].push(gm);
    this.#tellings[1].push(others);
    this.#seq = seq;
    return (this.#stored = stored);
  }

  /** Returns the last state, once the journal is known to be whole and its dice to hold. */
  finish(head: ArchiveHead): StoredState {
    const [fault] = auditArchive(head, this.#tellings).faults;
    if (fault) refuse('archive-unproven', { entry: fault.seq });
    return this.#stored && this.#seq === head.seq ? this.#stored : damaged(0, 'archive.entries');
  }

  #readEntry(value: unknown, seq: number): Entry {
    const entry = readPart(entrySchema, value, seq, 'entry');
    if (!sameJson(entry, value)) damaged(seq, 'entry');
    if (entry.format < (this.#stored?.format ?? 1)) damaged(seq, 'entry.format');
    if (entry.seq !== seq) damaged(seq, 'entry.seq');
    if ((entry.action ?? 0) >= seq) damaged(seq, 'entry.action');
    if (seq > 1 && entry.patch.some(({ path }) => path.length === 0)) damaged(seq, 'entry.patch');
    const command = `${entry.seat} ${entry.id}`;
    if (this.#commands.has(command)) damaged(seq, 'entry.id');
    this.#commands.add(command);
    return entry;
  }

  #checkState(stored: StoredState, seq: number): void {
    const state = attempt(seq, 'state', () => upgraded(stored));
    readPart(this.#schema, state, seq, 'state');
    if (weightOf(Object.values(state.fight.fighters)) > heaviestRoster) refuse('archive-too-heavy');
    const part = incoherence(state, seq);
    if (part) damaged(seq, `state.${part}`);
    attempt(seq, 'state', () => rehearse(this.#rules, state, this.translators));
  }
}
