import type { Patch } from 'immer';
import { diff } from './diff.ts';
import type { TableState } from './state.ts';
import { type Audience, type Seen, type TableView, viewOf } from './views.ts';

/** Follows a table as one audience sees it. It keeps the latest view, so that each is built once. */
export class Viewpoint {
  #latest: Seen | undefined;

  constructor(private readonly audience: Audience) {}

  of(state: TableState): TableView {
    if (this.#latest?.state !== state) this.#latest = { state, view: viewOf(state, this.audience, this.#latest) };
    return this.#latest.view;
  }

  patch(before: TableState, after: TableState): Patch[] {
    return diff(this.of(before), this.of(after));
  }
}
