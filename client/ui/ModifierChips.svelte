<script lang="ts">
  import type { Modifier } from '#shared/encounter/model.ts';
  import { modifierText } from '#shared/text/phrases.ts';
  import { t } from '../text/locale.svelte.ts';
  import Term from './Term.svelte';

  let { modifiers = [] }: { modifiers?: Modifier[] } = $props();
</script>

{#each modifiers as modifier, index (index)}
  <Term term={modifier} chip>
    {#if modifier.cancelled}
      <s class="hint">{modifierText(t, modifier)}</s> <span class="hint">{t(`cancelled.${modifier.cancelled}`)}</span>
    {:else}
      {modifierText(t, modifier)}
    {/if}
  </Term>
{/each}
