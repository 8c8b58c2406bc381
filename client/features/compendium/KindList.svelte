<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { HouseEntry } from '#shared/house/house.ts';
  import type { Guide } from '#client/ruleset-ui/guide.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { entryText } from '../rules/house.ts';

  interface Props {
    kind: string;
    rows: { id: string; entry: HouseEntry }[];
    guide: Guide;
    /** In a long compendium, each kind waits to be unfolded. */
    folds: boolean;
    /** Opens the form of an entry, or of a new one. */
    onopen?(id?: string): void;
  }

  let { kind, rows, guide, folds, onopen }: Props = $props();

  let unfolded = $state(false);
  const title = $derived(t('rules.house.kinds', { kind }));
</script>

{#snippet words(entry: HouseEntry)}
  <span class="grow">
    {entry.name}
    <span class="hint">{[entryText(t, guide, entry), entry.note].filter(Boolean).join(' — ')}</span>
  </span>
{/snippet}

<div class="kind stack tight" role="group" aria-label={title}>
  <div class="row">
    <h3 class="grow">{title}</h3>
    {#if folds && rows.length > 0}
      <button type="button" class="button quiet" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
        {unfolded ? t('common.readLess') : t('compendium.show', { count: rows.length })}
      </button>
    {/if}
    {#if onopen}
      <button
        type="button"
        class="button icon"
        aria-label={t('editor.add', { noun: t('compendium.kind', { kind }) })}
        onclick={() => onopen()}
      >
        <Plus size={20} />
      </button>
    {/if}
  </div>
  {#if rows.length > 0 && (unfolded || !folds)}
    <ul>
      {#each rows as { id, entry } (id)}
        <li>
          {#if onopen}
            <button type="button" class="button" onclick={() => onopen(id)}>{@render words(entry)}</button>
          {:else}
            {@render words(entry)}
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .kind {
    padding-block: 8px;
    border-bottom: 1px solid var(--line);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 6px;
  }
  li {
    display: grid;
    overflow-wrap: anywhere;
  }
  li button {
    padding-block: 8px;
    text-align: left;
  }
  .hint {
    display: block;
    font-size: 0.8125rem;
    font-weight: 400;
  }
</style>
