<script lang="ts">
  import type { Label, Modifier } from '#shared/encounter/model.ts';
  import { rulesets } from '#shared/rulesets/registry.ts';
  import { capitalised, labelText } from '#shared/text/phrases.ts';
  import { hasTable, useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { explanation } from './explanation.ts';
  import { type Guide, topicsOn } from './guide.ts';
  import { loadGuide } from './load.ts';
  import LoadFailed from './LoadFailed.svelte';
  import { openRules } from './open.ts';
  import Statements from './Statements.svelte';

  let { term, onclose }: { term: Label & Partial<Modifier>; onclose(): void } = $props();
  const table = hasTable() ? useTable() : undefined;

  /** Away from a table, the rule set is whichever knows the term. */
  async function load(): Promise<{ id: string; guide: Guide }> {
    const candidates = table ? [table.rules] : rulesets;
    const loaded = await Promise.all(candidates.map(async ({ id }) => ({ id, guide: await loadGuide(id) })));
    return loaded.reduce((best, each) => (topicsOn(each.guide.chapters(t), term).length > 0 ? each : best));
  }
</script>

{#await load() then { id, guide }}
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
