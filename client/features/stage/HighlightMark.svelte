<script lang="ts">
  import { type Throw, throwsOf } from '#shared/audit/throws.ts';
  import type { TableEvent } from '#shared/table/events.ts';
  import type { LogEntry } from '#shared/table/journal.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import ProofMark from '../proofs/ProofMark.svelte';
  import type { Highlight } from './highlight.ts';

  let { highlight, worded = true }: { highlight: Highlight; worded?: boolean } = $props();
  const { log } = useTable().connection;

  function eventsOf(shown: Highlight): TableEvent[] {
    if (shown.kind === 'exchange')
      return [shown.attack, ...(shown.parts ?? [shown]).flatMap(({ defence }) => defence ?? [])];
    if (shown.kind === 'blind') return [];
    return shown.kind === 'single' ? (shown.together?.tests ?? [shown.event]) : shown.rolls;
  }

  // Highlights retell events but share their arrays of dice, so the mark vouches for the very faces on screen.
  const throws = $derived(eventsOf(highlight).flatMap(throwsOf));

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

<ProofMark {entries} provable={complete && throws.every(({ secret }) => !secret)} {worded} />
