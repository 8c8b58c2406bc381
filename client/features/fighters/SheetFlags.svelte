<!-- Where a sheet leaves the book, the compendium or its limits. -->
<script lang="ts">
  import type { Warning } from '#shared/encounter/ruleset.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { flags }: { flags: Warning[] } = $props();
</script>

{#each flags as { key, facts }, index (index)}
  <p class="problem">{t(`warning.${key}`, facts)}</p>
{/each}
