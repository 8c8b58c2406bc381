<script lang="ts">
  import { initialsOf } from '#shared/base/names.ts';
  import type { Character } from '#shared/encounter/model.ts';
  import { pictureOf } from '#client/connection/portraits.ts';
  import { hasTable, useTable } from '#client/connection/table.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';

  let { fighter }: { fighter: Omit<Character, 'sheet'> & { side?: string } } = $props();
  const connection = hasTable() ? useTable().connection : undefined;

  const portrait = $derived(fighter.portrait);

  const initials = $derived(initialsOf(fighter.name));
</script>

<span
  class={['avatar number', { own: fighter.colour }]}
  style:--tone={fighter.colour ?? sideColour(fighter.side)}
  aria-hidden="true"
>
  {initials}
  {#if portrait}
    {#await pictureOf(connection, portrait) then src}
      {#if src}<img {src} alt="" draggable="false" />{/if}
    {/await}
  {/if}
</span>

<style>
  .avatar {
    position: relative;
    display: grid;
    overflow: hidden;
    flex: none;
    place-items: center;
    width: var(--avatar-size, 38px);
    aspect-ratio: 1;
    border: 1px solid color-mix(in srgb, var(--tone) 55%, transparent);
    border-radius: 26%;
    background: color-mix(in srgb, var(--tone) 14%, var(--panel));
    color: var(--tone);
    font-size: calc(var(--avatar-size, 38px) * 0.42);
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: var(--panel);
    object-fit: cover;
  }
  /* A colour of the player's choosing may be unreadable as text. */
  .own {
    border: 2px solid var(--tone);
    color: var(--text);
  }
</style>
