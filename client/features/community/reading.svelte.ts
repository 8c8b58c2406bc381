import type { Refusal } from '#shared/base/refusal.ts';
import { useCommunity } from './community.svelte.ts';

/** One of a community's routes, read again after each change. What it has stays on screen meanwhile. */
export class Reading<T> {
  value = $state.raw<T>();
  /** The route that `value` came from. */
  from = $state('');
  refusal = $state.raw<Refusal>();

  constructor(pathOf: () => string | undefined) {
    const community = useCommunity();
    const path = $derived(pathOf());
    let [asked, shown] = [0, 0];
    $effect(() => {
      void community.version;
      const wanted = path;
      if (wanted === undefined) return;
      const turn = (asked += 1);
      void community.read<T>(wanted).then((reply) => {
        if (turn < shown) return;
        shown = turn;
        this.refusal = reply.ok ? undefined : reply;
        if (reply.ok) [this.value, this.from] = [reply.value, wanted];
        else if (reply.code === 'gone' || reply.code === 'referees-only') this.value = undefined;
      });
    });
  }
}
