<script lang="ts">
  import { throwsOf } from '#shared/audit/throws.ts';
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
  const sources = $derived(
    throws.map(({ dice }) =>
      log.entries.findLast(({ events }) => events.flatMap(throwsOf).some((each) => each.dice === dice)),
    ),
  );
  const entries = $derived([...new Set(sources)].filter((entry) => entry !== undefined));
</script>

<ProofMark {entries} provable={sources.every(Boolean) && throws.every(({ secret }) => !secret)} worded />
