<script lang="ts">
  import { signed } from '#shared/base/words.ts';
  import { maySetSituation } from '#shared/table/locks.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import type { SituationDraft } from './situation.ts';

  /** Beside a map there is room only for the sign. */
  let { draft, slim = false }: { draft: SituationDraft; slim?: boolean } = $props();

  const { table, prompt } = $derived(draft.answering);
  const sign = $derived(draft.applied ? signed(draft.applied.value) : '±');
  const label = $derived(`${sign} ${t('situation.open')}`);
</script>

{#if maySetSituation(table.view, table.you)}
  <button
    type="button"
    class={['button', { icon: slim, quiet: !draft.applied }]}
    aria-label={slim ? label : undefined}
    aria-haspopup="dialog"
    title={t('situation.title')}
    disabled={table.answerTo(prompt) !== undefined}
    onclick={() => openDialog(() => import('./SituationDialog.svelte'), { draft })}
  >
    {slim ? sign : label}
  </button>
{/if}

<style>
  button {
    flex: none;
  }
  .icon {
    font-size: 1.125rem;
  }
</style>
