import { untrack } from 'svelte';
import type { Compendium } from '#shared/compendium/compendium.ts';
import type { Answers, Choice } from '#shared/reading/report.ts';
import type { Mark } from '#shared/sheets/marks.ts';
import type { ReadSheet, ReadSheets } from '#shared/sheets/read.ts';
import { Remembered } from '#client/browser/remembered.svelte.ts';
import { dialogs } from '#client/ui/dialogs.svelte.ts';
import { rememberTap } from '#client/ui/taps.ts';
import { keptDraft } from '../editor/editing.svelte.ts';
import { importDraft } from './draft.ts';
import { withReader } from './reader.ts';

interface Settled {
  answers: Answers;
  /** By the `keyOf` each sheet. Those that are not here are wanted. */
  sheets: Record<string, 'skipped' | 'added'>;
  /** The sheets that were opened in the builder, which may have kept a draft. */
  built: string[];
}

const nothingSettled: Settled = { answers: {}, sheets: {}, built: [] };

/** A sheet is known by its name, since a change to the text may move it. */
export function keyOf(sheets: ReadSheet[], index: number): string {
  const name = sheets[index]?.draft?.name;
  return `${sheets.slice(0, index).filter(({ draft }) => draft?.name === name).length} ${name}`;
}

export const draftNameOf = (key: string): string => `imported ${key}`;

/** A text on its way to becoming sheets. It and the answers outlast a reload. */
export class Importing {
  read = $state.raw<ReadSheets>();
  /** `read` is of an earlier text, or earlier answers. */
  busy = $state(false);
  failed = $state(false);
  #compendium: Compendium | undefined;
  readonly #ruleset: string;
  readonly #scope: string;
  readonly #text: Remembered<string>;
  readonly #settled: Remembered<Settled>;

  constructor(ruleset: string, scope: string) {
    this.#ruleset = ruleset;
    this.#scope = scope;
    this.#text = importDraft(ruleset);
    this.#settled = new Remembered(`import-answers:${ruleset}`, nothingSettled);
  }

  /** Reads the text with this compendium's words, at first and whenever they change. */
  learn(compendium: Compendium | undefined): void {
    this.#compendium = compendium;
    untrack(() => void this.refresh());
  }

  get text(): string {
    return this.#text.value;
  }

  set text(text: string) {
    if (text === '') this.startOver();
    this.#text.value = text;
    void this.refresh();
  }

  /** Another text is coming, to which nothing that was said so far applies. */
  startOver(): void {
    for (const key of this.#settled.value.built) keptDraft(this.#scope, draftNameOf(key)).forget();
    this.#settled.forget();
  }

  get answers(): Answers {
    return this.#settled.value.answers;
  }

  /** Without a value, it takes the answer back. */
  answer(id: string, value?: string): void {
    const { [id]: _earlier, ...others } = this.answers;
    this.#settled.value = { ...this.#settled.value, answers: value ? { ...others, [id]: value } : others };
    // The answer may bring another question under the finger.
    void this.refresh().then(rememberTap());
  }

  stateOf(key: string): 'wanted' | 'skipped' | 'added' {
    return this.#settled.value.sheets[key] ?? 'wanted';
  }

  mark(key: string, state: 'wanted' | 'skipped' | 'added'): void {
    const { [key]: _earlier, ...others } = this.#settled.value.sheets;
    this.#settled.value = { ...this.#settled.value, sheets: state === 'wanted' ? others : { ...others, [key]: state } };
  }

  opensInBuilder(key: string): void {
    this.#settled.value = {
      ...this.#settled.value,
      built: [...this.#settled.value.built.filter((other) => other !== key), key],
    };
  }

  hasUnsavedChanges(key: string): boolean {
    // The builder writes its draft to storage, so it is read again whenever a dialog closes.
    void dialogs.open;
    return this.#settled.value.built.includes(key) && keptDraft(this.#scope, draftNameOf(key)).value !== null;
  }

  choicesFor(mark: Mark): Promise<Choice[]> {
    return withReader((reader) => reader.choices(this.#ruleset, mark));
  }

  /** One reading at a time: whatever was typed meanwhile is read next. */
  async refresh(): Promise<void> {
    if (this.busy) return;
    const [{ text, answers }, compendium] = [this, this.#compendium];
    this.busy = true;
    const read =
      text.trim() === ''
        ? undefined
        : await withReader((reader) => reader.read(this.#ruleset, text, answers, $state.snapshot(compendium))).catch(
            () => null,
          );
    this.busy = false;
    if (text !== this.text || answers !== this.answers || compendium !== this.#compendium) return this.refresh();
    this.failed = read === null;
    this.read = read ?? undefined;
  }
}
