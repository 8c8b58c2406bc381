<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Recruit } from '#shared/encounter/model.ts';
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import { sheetLineText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';

  interface Props {
    ruleset: Ruleset;
    name: string;
    fighters: Recruit[];
    note?: string;
    /** Only a GM adds several at once. */
    choosable: boolean;
    chosen: boolean;
    sending: boolean;
    onadd(): void;
    onremove?(): void;
  }

  let { ruleset, name, fighters, note, choosable, chosen = $bindable(), sending, onadd, onremove }: Props = $props();

  const lines = $derived(fighters.length === 1 ? fighters.flatMap(({ sheet }) => ruleset.describe(sheet)) : []);
  const summary = $derived(
    lines
      .filter(({ group }) => group === 'attributes' || group === 'weapons')
      .map((line) => sheetLineText(t, line))
      .join(', '),
  );
</script>

<div class={['row entry', { chosen }]}>
  <svelte:element this={choosable ? 'label' : 'div'} class="grow words">
    {#if choosable}<input type="checkbox" aria-label={t('library.choose', { name })} bind:checked={chosen} />{/if}
    <span class="grow">
      <strong>{name}</strong>
      {#if summary}<span class="summary">{summary}</span>{/if}
      {#if note}<span class="hint">{note}</span>{/if}
    </span>
  </svelte:element>
  {#if onremove}
    <button type="button" class="button icon quiet" aria-label={t('library.removeOne', { name })} onclick={onremove}>
      <Trash size={18} />
    </button>
  {/if}
  <button type="button" class="button" aria-label={t('library.addOne', { name })} disabled={sending} onclick={onadd}>
    {t('library.add')}
  </button>
</div>

<style>
  .entry {
    gap: 4px;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .chosen {
    border-color: var(--text);
  }
  .words {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--target);
  }
  label {
    cursor: pointer;
  }
  input {
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--text);
  }
  .summary,
  .hint {
    display: block;
    font-size: 0.8125rem;
  }
</style>
