<script lang="ts">
  import type { RulesetId } from '#shared/base/keys.ts';
  import { marks } from '#client/ruleset-ui/guide.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import LoadFailed from '#client/ui/LoadFailed.svelte';
  import { commonChapter, mapChapter } from './common.ts';
  import { loadGuide } from './explanation.ts';
  import MarkChip from './MarkChip.svelte';
  import Statements from './Statements.svelte';

  let { ruleset, onclose }: { ruleset: RulesetId; onclose(): void } = $props();
</script>

{#await loadGuide(ruleset) then guide}
  <Dialog title={t('rules.of', { ruleset: t(`ruleset.${ruleset}`) })} wide {onclose}>
    <ul class="legend hint">
      {#each marks as mark (mark)}<li><MarkChip {mark} /> {t(`rules.mark.${mark}.hint`)}</li>{/each}
    </ul>
    <div>
      {#each [...guide.chapters(t), mapChapter(t), commonChapter(t)] as { title, topics }, index (index)}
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
    gap: 18px;
    padding: 4px 0 18px;
  }
</style>
