import { untrack } from 'svelte';
import { sameJson } from '#shared/base/json.ts';
import type { Refusal } from '#shared/base/refusal.ts';
import { useCommunity } from './community.svelte.ts';

/** One of a community's routes, read again after each change. What it has stays on screen meanwhile. */
export class Reading<T> {
  value = $state.raw<T>();
  /** The route that `value` came from. */
  from = $state('');
  refusal = $state.raw<Refusal>();

  readonly #community = useCommunity();
  #path: string | undefined;
  #asked = 0;
  #shown = 0;

  constructor(pathOf: () => string | undefined) {
    const path = $derived(pathOf());
    $effect(() => {
      void this.#community.version;
      this.#path = path;
      untrack(() => void this.again());
    });
  }

  async again(): Promise<void> {
    const [path, turn] = [this.#path, (this.#asked += 1)];
    if (path === undefined) return;
    const reply = await this.#community.read<T>(path);
    if (turn < this.#shown) return;
    this.#shown = turn;
    this.refusal = reply.ok ? undefined : reply;
    if (reply.ok) this.from = path;
    // What has not changed stays the same object, so that nothing built on it starts afresh.
    if (reply.ok && !sameJson(reply.value, this.value)) this.value = reply.value;
    if (!reply.ok && (reply.code === 'gone' || reply.code === 'referees-only')) this.value = undefined;
  }
}
