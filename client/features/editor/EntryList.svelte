<script lang="ts" generics="T extends object">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { type Snippet, tick } from 'svelte';
  import { limits } from '#shared/base/limits.ts';
  import { t } from '#client/text/locale.svelte.ts';

  interface Props {
    entries: T[];
    /** What one entry is called. */
    noun: string;
    blank(): T;
    /** The fields beside the button that removes the entry, and those below it. */
    head: Snippet<[T]>;
    body?: Snippet<[T]>;
  }

  let { entries = $bindable(), noun, blank, head, body }: Props = $props();
  let list = $state<HTMLElement>();
  let adder = $state<HTMLElement>();

  async function add(): Promise<void> {
    entries = [...entries, blank()];
    await tick();
    list?.querySelector(':scope > fieldset:last-of-type')?.querySelector<HTMLElement>('input, select')?.focus();
  }

  async function remove(entry: T): Promise<void> {
    entries = entries.filter((other) => other !== entry);
    await tick();
    adder?.focus();
  }
</script>

<div class="stack tight" bind:this={list}>
  {#each entries as entry, index (entry)}
    {const name = $derived(`${noun} ${index + 1}`)}
    <fieldset class="stack" aria-label={name}>
      <div class="head">
        <div class="row grow fields">{@render head(entry)}</div>
        <button
          type="button"
          class="button icon quiet"
          aria-label={t('editor.remove', { name })}
          onclick={() => remove(entry)}
        >
          <Trash size={18} />
        </button>
      </div>
      {@render body?.(entry)}
    </fieldset>
  {/each}
  <button
    type="button"
    class="button add"
    aria-label={t('editor.add', { noun })}
    disabled={entries.length >= limits.listLength}
    bind:this={adder}
    onclick={add}
  >
    <Plus size={18} />{noun}
  </button>
</div>

<style>
  fieldset {
    gap: 8px;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .head {
    display: flex;
    align-items: start;
  }
  .fields {
    align-items: start;
  }
  .fields > :global(.grow) {
    min-width: 130px;
  }
  /* Level with the boxes, below their labels. */
  .head > button {
    margin-top: 22px;
  }
  .add {
    align-self: start;
  }
</style>
