<script lang="ts">
  import { type Throw, throwsOf } from '#shared/audit/throws.ts';
  import type { LogEntry } from '#shared/protocol/messages.ts';
  import type { TableEvent } from '#shared/table/events.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { Scene } from '../stage/scene.ts';
  import ProofMark from './ProofMark.svelte';

  let { scene }: { scene: Scene } = $props();
  const { log } = useTable().connection;

  function eventsOf(shown: Scene): TableEvent[] {
    if (shown.kind === 'exchange') return shown.defence ? [shown.attack, shown.defence] : [shown.attack];
    return shown.kind === 'single' ? [shown.event] : shown.rolls;
  }

  // Scenes retell events but share their arrays of dice, so the mark vouches for the very faces on screen.
  const throws = $derived(eventsOf(scene).flatMap(throwsOf));

  /** One walk back through the log, as an army's initiative is hundreds of throws. */
  function sourcesOf(wanted: Throw[], all: LogEntry[]): { entries: LogEntry[]; complete: boolean } {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing follows it
    const missing = new Set(wanted.map(({ dice }) => dice));
    const entries: LogEntry[] = [];
    for (let index = all.length - 1; index >= 0 && missing.size > 0; index -= 1) {
      const entry = all[index];
      const found = entry?.events.flatMap(throwsOf).filter(({ dice }) => missing.delete(dice));
      if (entry && found?.length) entries.unshift(entry);
    }
    return { entries, complete: missing.size === 0 };
  }

  const { entries, complete } = $derived(sourcesOf(throws, log.entries));
</script>

<ProofMark {entries} provable={complete && throws.every(({ secret }) => !secret)} worded />
