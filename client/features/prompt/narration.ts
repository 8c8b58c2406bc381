import { formatWith } from '#shared/base/format.ts';
import type { Prompt } from '#shared/encounter/model.ts';
import type { Remembered } from '#client/browser/remembered.svelte.ts';
import type { Table } from '#client/connection/table.svelte.ts';

interface Draft {
  text: string;
  /** The attack that it was written for. */
  exchange?: number;
}

/** Version 1 was the text alone. */
const format = formatWith((text: string): Draft => ({ text }));
const empty: Draft = { text: '' };

/** What is being typed for a move. One written for an earlier attack does not come back in the next. */
export class Narration {
  readonly name: string;
  readonly #kept: Remembered<Draft>;
  readonly #exchange: number | undefined;

  constructor(table: Table, { fighter, kind, exchange }: Prompt, form: string) {
    this.name = `narration:${fighter}:${kind}${form && `:${form}`}`;
    this.#kept = table.remember(this.name, empty, { format });
    this.#exchange = exchange;
  }

  get text(): string {
    const { text, exchange = this.#exchange } = this.#kept.value;
    return exchange === this.#exchange ? text : '';
  }

  set text(text: string) {
    this.#kept.value = text ? { text, exchange: this.#exchange } : empty;
  }

  forget(): void {
    this.#kept.forget();
  }
}

/** A move that an earlier page queued has no form here to drop its narration once it has gone. */
export function forgetInheritedNarrations(table: Table): void {
  for (const { draft, answer } of table.connection.outbox.inherited) {
    if (draft) void answer.then(({ ok }) => ok && table.remember(draft, empty, { format }).forget());
  }
}
