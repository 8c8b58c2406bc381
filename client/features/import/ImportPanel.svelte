<script lang="ts">
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import type { Recruit } from '#shared/protocol/commands.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { ruleset, onpick }: { ruleset: Ruleset; onpick(fighters: Recruit[]): Promise<boolean> } = $props();
</script>

{#await ruleset.examples() then { readyMade }}
  {#each readyMade(t.locale) as { name, sheet } (name)}
    <button type="button" class="button" onclick={() => onpick([{ name, sheet: { ...sheet } }])}>{name}</button>
  {/each}
{/await}
