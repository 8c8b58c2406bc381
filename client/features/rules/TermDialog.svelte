<script lang="ts">
  import type { Label, Modifier } from '#shared/encounter/model.ts';
  import { capitalised, labelText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import LoadFailed from '#client/ui/LoadFailed.svelte';
  import { explanation, loadGuide } from './explanation.ts';
  import { openRules } from './open.ts';
  import Statements from './Statements.svelte';

  let { term, onclose }: { term: Label & Partial<Modifier>; onclose(): void } = $props();
  const table = useTable();
  const { id } = table.rules;
</script>

{#await loadGuide(id) then guide}
  {const title = $derived(capitalised(labelText(t, term)))}
  {const { topics, instances } = $derived(explanation(guide, term, table))}
  <Dialog {title} {onclose}>
    {#if term.cancelled}
      <p class="notice">{t('rules.cancelled', { reason: t(`cancelled.${term.cancelled}`) })}</p>
    {/if}
    {#each instances as { who, text }, index (index)}
      <p class="notice"><strong>{who}:</strong> {text}</p>
    {/each}
    {#each topics as topic, index (index)}
      <div class="stack tight">
        {#if topic.title !== title}<h3>{topic.title}</h3>{/if}
        <Statements statements={topic.statements} />
      </div>
    {/each}
    <button type="button" class="button" onclick={() => openRules(id)}>{t('rules.all')}</button>
  </Dialog>
{:catch}
  <LoadFailed {onclose} />
{/await}
