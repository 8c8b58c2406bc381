<script lang="ts">
  import Drama from '@lucide/svelte/icons/drama';
  import type { Who } from '#shared/encounter/events.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';

  /** A fighter's emblem, a mask for a name that a GM `lent`, or a plain figure for a person. */
  let { speaker, lent }: { speaker?: Who; lent: boolean } = $props();
  const table = useTable();

  // The speaker may have left the table since.
  const present = $derived(speaker && table.fight.fighters[speaker.id]);
</script>

{#if speaker}
  <Avatar fighter={{ ...present, id: speaker.id, name: speaker.name, side: speaker.side, out: undefined }} />
{:else if lent}
  <span aria-hidden="true"><Drama size={18} /></span>
{:else}
  <Avatar fighter={{ name: '' }} />
{/if}

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar-size);
    height: var(--avatar-size);
    border: 2px solid;
    border-radius: 50%;
    background: var(--panel);
    color: var(--secret);
  }
</style>
