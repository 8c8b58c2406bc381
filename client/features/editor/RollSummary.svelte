<script lang="ts">
  import { signed } from '#shared/base/words.ts';
  import { sum } from '#shared/encounter/rolls.ts';
  import type { Warning } from '#shared/encounter/ruleset.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import type { SheetRoll } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import SheetFlags from '../fighters/SheetFlags.svelte';

  let { sides, rolls, warnings }: { sides: number; rolls: SheetRoll[]; warnings: Warning[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list scrolls, by keyboard too) -->
<section aria-label={t('editor.rolls')} tabindex="0">
  <div role="status">
    <SheetFlags flags={warnings} />
    {#if warnings.length > 0}<p class="hint">{t('editor.warned')}</p>{/if}
  </div>
  <ul class="row">
    {#each rolls as { label, modifiers }, index (index)}
      <li class="hint">{capitalised(label)}: <span class="number">d{sides}{signed(sum(modifiers))}</span></li>
    {/each}
  </ul>
</section>

<style>
  section {
    width: 100%;
    max-height: 20dvh;
    overflow-y: auto;
  }
  section :global(.problem) {
    font-size: 0.8125rem;
  }
  ul {
    gap: 0 14px;
  }
  .number {
    color: var(--text);
    font-size: 0.875rem;
  }
</style>
