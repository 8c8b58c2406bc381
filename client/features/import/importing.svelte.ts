import type { Answers, Choice } from '#shared/reading/report.ts';
import type { Mark } from '#shared/sheets/marks.ts';
import type { ReadSheets } from '#shared/sheets/read.ts';
import { Remembered } from '#client/browser/remembered.svelte.ts';
import { importDraft, replaces } from './draft.ts';
import { withReader } from './reader.ts';

interface Settled {
  answers: Answers;
  /** The places of the sheets that are switched off, or already added. */
  skipped: number[];
}

const nothingSettled: Settled = { answers: {}, skipped: [] };

/** A text on its way to becoming sheets. It and the answers outlast a reload. */
export class Importing {
  read = $state.raw<ReadSheets>();
  /** `read` is of an earlier text, or earlier answers. */
  busy = $state(false);
  failed = $state(false);
  readonly #ruleset: string;
  readonly #text: Remembered<string>;
  readonly #settled: Remembered<Settled>;

  constructor(ruleset: string) {
    this.#ruleset = ruleset;
    this.#text = importDraft(ruleset);
    this.#settled = new Remembered(`import-answers:${ruleset}`, nothingSettled);
    void this.refresh();
  }

  get text(): string {
    return this.#text.value;
  }

  set text(text: string) {
    if (replaces(this.text, text)) this.#settled.forget();
    this.#text.value = text;
    void this.refresh();
  }

  get answers(): Answers {
    return this.#settled.value.answers;
  }

  /** Without a value, it takes the answer back. */
  answer(id: string, value?: string): void {
    const { [id]: _earlier, ...others } = this.answers;
    this.#settled.value = { ...this.#settled.value, answers: value ? { ...others, [id]: value } : others };
    void this.refresh();
  }

  wants(index: number): boolean {
    return !this.#settled.value.skipped.includes(index);
  }

  want(index: number, on: boolean): void {
    const others = this.#settled.value.skipped.filter((other) => other !== index);
    this.#settled.value = { answers: this.answers, skipped: on ? others : [...others, index] };
  }

  choicesFor(mark: Mark): Promise<Choice[]> {
    return withReader((reader) => reader.choices(this.#ruleset, mark));
  }

  /** One reading at a time: whatever was typed meanwhile is read next. */
  async refresh(): Promise<void> {
    if (this.busy) return;
    const { text, answers } = this;
    this.busy = true;
    const read =
      text.trim() === ''
        ? undefined
        : await withReader((reader) => reader.read(this.#ruleset, text, answers)).catch(() => null);
    this.busy = false;
    if (text !== this.text || answers !== this.answers) return this.refresh();
    this.failed = read === null;
    this.read = read ?? undefined;
  }
}
