<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Preview } from '#shared/encounter/ruleset.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import ModifierChips from '#client/ui/ModifierChips.svelte';
  import { percent } from './odds.ts';

  let { preview, children }: { preview: Pick<Preview, 'sides' | 'modifiers' | 'chance'> | null; children?: Snippet } =
    $props();
</script>

{#if preview}
  <div class="row">
    <strong class="number">d{preview.sides}</strong>
    <ModifierChips modifiers={preview.modifiers} />
    {#if preview.chance !== undefined}<span class="hint">
        {t('odds.toHit', { chance: percent(preview.chance) })}
      </span>{/if}
    {@render children?.()}
  </div>
{/if}

<style>
  div {
    gap: 5px;
  }
</style>
