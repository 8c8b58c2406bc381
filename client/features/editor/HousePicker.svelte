<!-- A fold with the house's entries of one kind. A tap copies one into the sheet. -->
<script lang="ts" generics="E extends HouseEntry">
  import type { HouseEntry } from '#shared/house/house.ts';
  import { t } from '#client/text/locale.svelte.ts';

  interface Props {
    entries: E[];
    textOf(entry: E): string;
    /** The sheet has no room for another. */
    full?: boolean;
    onpick(entry: E): void;
  }

  let { entries, textOf, full = false, onpick }: Props = $props();

  let open = $state(false);
  let summary = $state<HTMLElement>();

  function pick(entry: E): void {
    onpick(entry);
    open = false;
    summary?.focus();
  }
</script>

{#if entries[0]}
  <details bind:open>
    <summary bind:this={summary}>
      {t('editor.house', { kind: entries[0].kind })} <span class="hint">({entries.length})</span>
    </summary>
    {#if open}
      <div>
        {#each entries as entry (entry.name)}
          <button type="button" class="button" disabled={full} onclick={() => pick(entry)}>
            <span class="grow">
              {entry.name} <span class="hint">{[textOf(entry), entry.note].filter(Boolean).join(' — ')}</span>
            </span>
          </button>
        {/each}
      </div>
    {/if}
  </details>
{/if}

<style>
  summary .hint {
    margin-left: 6px;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 6px;
    padding-bottom: 8px;
  }
  button {
    padding-block: 8px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  button .hint {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>
