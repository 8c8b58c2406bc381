<script lang="ts">
  import type { Preview } from '#shared/encounter/ruleset.ts';
  import { modifierText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { preview }: { preview: Pick<Preview, 'sides' | 'modifiers'> } = $props();
</script>

<span>
  d{preview.sides}
  {#each preview.modifiers as modifier, index (index)}
    <svelte:element this={modifier.cancelled ? 's' : 'span'} class="part">{modifierText(t, modifier)}</svelte:element>
  {/each}
</span>

<style>
  .part {
    display: inline-block;
    margin-right: 0.35em;
  }
  s {
    color: var(--dim);
  }
</style>
