import * as z from 'zod/mini';
import { readingOf } from '../audit/entry.ts';
import { refuse } from '../encounter/refusal.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { limits } from '../protocol/limits.ts';
import type { LogEntry } from '../protocol/messages.ts';
import { findRuleset } from '../rulesets/registry.ts';
import { sameJson } from '../table/diff.ts';
import { applyEntry, type Entry } from '../table/journal.ts';
import type { TableState } from '../table/state.ts';
import { weightOf } from '../table/weight.ts';
import { lineFor } from '../text/lines.ts';
import type { Translator } from '../text/translator.ts';
import { entrySchema } from './entry-schema.ts';
import { type ArchiveHead, damaged, readPart } from './format.ts';
import { incoherence, rehearse } from './state-check.ts';
import { stateSchema } from './state-schema.ts';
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
  readonly entries: Entry[] = [];
  #state: TableState | undefined;
  readonly #commands = new Set<string>();
  readonly #tellings: [LogEntry[], LogEntry[]] = [[], []];

  private constructor(
    private readonly rules: Ruleset,
    private readonly schema: z.ZodMiniType<unknown>,
    private readonly translators: Translator[],
  ) {}

  /** `translators` speak every language that a viewer may read the log in. */
  static async open(ruleset: unknown, translators: Translator[]): Promise<JournalReader> {
    const rules = findRuleset(readPart(z.string(), ruleset, 0, 'archive.ruleset')) ?? refuse('unknown-ruleset');
    return new JournalReader(rules, stateSchema(rules, await rules.stored()), translators);
  }

  /** Returns the state after the entry. */
  read(value: unknown): TableState {
    const seq = this.entries.length + 1;
    const entry = this.#readEntry(value, seq);
    const state = attempt(seq, 'entry.patch', () => applyEntry(this.#state, entry));
    if (state !== this.#state) this.#checkState(state, seq);

    const [gm, others] = tellingsOf(entry);
    for (const t of this.translators) {
      attempt(seq, 'entry.events', () => new Set([...gm.events, ...others.events]).forEach((each) => lineFor(t, each)));
    }
    // Hashing now leaves the audit of the whole little to do at once.
    [gm, others].forEach(readingOf);
    this.#tellings[0].push(gm);
    this.#tellings[1].push(others);
    this.entries.push(entry);
    return (this.#state = state);
  }

  /** Returns the last state, once the journal is known to be whole and its dice to hold. */
  finish(head: ArchiveHead): TableState {
    const [fault] = auditArchive(head, this.#tellings).faults;
    if (fault) refuse('archive-unproven', { entry: fault.seq });
    return this.#state && this.entries.length === head.seq ? this.#state : damaged(0, 'archive.entries');
  }

  #readEntry(value: unknown, seq: number): Entry {
    const entry = readPart(entrySchema, value, seq, 'entry');
    if (!sameJson(entry, value)) damaged(seq, 'entry');
    if (entry.seq !== seq) damaged(seq, 'entry.seq');
    if ((entry.action ?? 0) >= seq) damaged(seq, 'entry.action');
    if (seq > 1 && entry.patch.some(({ path }) => path.length === 0)) damaged(seq, 'entry.patch');
    const command = `${entry.seat} ${entry.id}`;
    if (this.#commands.has(command)) damaged(seq, 'entry.id');
    this.#commands.add(command);
    return entry;
  }

  #checkState(state: TableState, seq: number): void {
    readPart(this.schema, state, seq, 'state');
    if (weightOf(Object.values(state.fight.fighters)) > heaviestRoster) refuse('archive-too-heavy');
    const part = incoherence(state, seq);
    if (part) damaged(seq, `state.${part}`);
    attempt(seq, 'state', () => rehearse(this.rules, state, this.translators));
  }
}
