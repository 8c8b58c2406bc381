<script lang="ts">
  import type { RulesetId } from '#shared/base/keys.ts';
  import { refuse } from '#shared/base/refusal.ts';
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import { houseOf } from '#shared/compendium/house.ts';
  import type { Label, Modifier } from '#shared/encounter/model.ts';
  import { capitalised, labelText } from '#shared/text/phrases.ts';
  import { hasTable, useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import LoadFailed from '#client/ui/LoadFailed.svelte';
  import { explanation, loadGuide } from './explanation.ts';
  import { houseTopics } from './house.ts';
  import { openRules } from './open.ts';
  import Statements from './Statements.svelte';

  interface Props {
    term: Label & Partial<Modifier>;
    within?: { ruleset: RulesetId; compendium?: Compendium };
    onclose(): void;
  }

  let { term, within, onclose }: Props = $props();
  const table = hasTable() ? useTable() : undefined;
  const { ruleset, compendium } = $derived(within ?? table?.view ?? refuse('unknown-ruleset'));
</script>

{#await loadGuide(ruleset) then guide}
  {const title = $derived(capitalised(labelText(t, term)))}
  {const { topics, instances } = $derived(explanation(guide, term, table))}
  <Dialog {title} {onclose}>
    {#if term.cancelled}
      <p class="notice">{t('rules.cancelled', { reason: t(`cancelled.${term.cancelled}`) })}</p>
    {/if}
    {#each instances as { who, text }, index (index)}
      <p class="notice"><strong>{who}:</strong> {text}</p>
    {/each}
    {#each [...houseTopics(t, guide, houseOf(compendium), term), ...topics] as topic, index (index)}
      <div class="stack tight">
        {#if topic.title !== title}<h3>{topic.title}</h3>{/if}
        <Statements statements={topic.statements} />
      </div>
    {/each}
    <button type="button" class="button" onclick={() => openRules(ruleset, within?.compendium)}>
      {t('rules.all')}
    </button>
  </Dialog>
{:catch}
  <LoadFailed {onclose} />
{/await}
