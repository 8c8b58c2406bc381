<script lang="ts">
  import type { RulesetId } from '#shared/base/keys.ts';
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import { houseOf } from '#shared/compendium/house.ts';
  import { noHouse } from '#shared/house/house.ts';
  import { rulesetOf } from '#shared/rulesets/registry.ts';
  import { hasTable, useTable } from '#client/connection/table.svelte.ts';
  import { marks } from '#client/ruleset-ui/guide.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import LoadFailed from '#client/ui/LoadFailed.svelte';
  import { commonChapter, mapChapter } from './common.ts';
  import { loadGuide } from './explanation.ts';
  import { houseChapters } from './house.ts';
  import MarkChip from './MarkChip.svelte';
  import Statements from './Statements.svelte';

  let { ruleset, compendium, onclose }: { ruleset: RulesetId; compendium?: Compendium; onclose(): void } = $props();
  const table = hasTable() ? useTable() : undefined;
  const house = $derived(houseOf(compendium ?? table?.view.compendium));
  const legend = $derived(marks.filter((mark) => mark !== 'house' || house !== noHouse));
</script>

{#await loadGuide(ruleset) then guide}
  <Dialog title={t('rules.of', { ruleset: t(`ruleset.${ruleset}`) })} wide {onclose}>
    <ul class="legend hint">
      {#each legend as mark (mark)}<li><MarkChip {mark} /> {t(`rules.mark.${mark}.hint`)}</li>{/each}
    </ul>
    <div>
      {#each [...guide.chapters(t), ...houseChapters(t, rulesetOf(ruleset), guide, house), mapChapter(t), commonChapter(t)] as { title, topics }, index (index)}
        <details open={index === 0}>
          <summary>{title}</summary>
          <div class="stack topics">
            {#each topics as topic, place (place)}
              <div class="stack tight">
                <h3>{topic.title}</h3>
                <Statements statements={topic.statements} />
              </div>
            {/each}
          </div>
        </details>
      {/each}
    </div>
    <p class="hint">{t('rules.credits')}</p>
  </Dialog>
{:catch}
  <LoadFailed {onclose} />
{/await}

<style>
  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(290px, 1fr));
    gap: 6px 16px;
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    font: 700 1.125rem var(--font-display);
  }
  .topics {
    overflow-wrap: anywhere;
    gap: 18px;
    padding: 4px 0 18px;
  }
</style>
