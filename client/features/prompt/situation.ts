import type { Situation } from '#shared/encounter/model.ts';
import type { Remembered } from '#client/browser/remembered.svelte.ts';
import type { Answering } from './answering.svelte.ts';

interface Draft {
  /** The number of the prompt that it is for. */
  prompt?: number;
  typed: Situation;
  applied?: Situation;
}

const empty: Draft = { typed: { value: 1, reason: '' } };

/** The bonus or penalty of the attack being prepared. It outlives a reload, but never its prompt. */
export class SituationDraft {
  readonly #kept: Remembered<Draft>;

  constructor(readonly answering: Pick<Answering, 'table' | 'prompt'>) {
    this.#kept = answering.table.remember(`situation:${answering.prompt.fighter}`, empty);
  }

  get #draft(): Draft {
    return this.#kept.value.prompt === this.answering.prompt.number ? this.#kept.value : empty;
  }

  get typed(): Situation {
    return this.#draft.typed;
  }

  /** What goes with the attack. */
  get applied(): Situation | undefined {
    return this.#draft.applied;
  }

  type(change: Partial<Situation>): void {
    this.#change({ typed: { ...this.typed, ...change } });
  }

  apply(): void {
    this.#change({ applied: { ...this.typed, reason: this.typed.reason.trim() } });
  }

  /** An undo can bring a prompt's number back, so an attack that has gone drops its draft. */
  forget(): void {
    this.#kept.forget();
  }

  #change(change: Partial<Draft>): void {
    this.#kept.value = { ...this.#draft, ...change, prompt: this.answering.prompt.number };
  }
}
