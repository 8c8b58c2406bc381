<script lang="ts">
  import { type LibraryEntry, readEntry } from '#shared/sheets/library.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { keep } from './actions.ts';
  import { library } from './library.svelte.ts';

  let { entry, onkept }: { entry: LibraryEntry; onkept(): void } = $props();
  library.refresh();

  const namesake = $derived(library.on(entry.shelf, entry.ruleset).find(({ name }) => name === entry.name));
  const disabled = $derived(!readEntry(entry));
</script>

{#if namesake}<p class="hint">{t('library.namesake', { name: entry.name })}</p>{/if}
<div class="row fill">
  <button type="button" class="button" {disabled} onclick={() => keep([entry]) && onkept()}>
    {t(namesake ? 'library.keepBoth' : 'library.keep')}
  </button>
  {#if namesake}
    <button type="button" class="button danger" onclick={() => keep([entry], namesake) && onkept()}>
      {t('library.replace')}
    </button>
  {/if}
</div>
