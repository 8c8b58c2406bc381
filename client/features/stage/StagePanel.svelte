<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '#client/text/locale.svelte.ts';

  let { children }: { children: Snippet } = $props();
</script>

<section class="panel" aria-label={t('stage.title')} data-blows="stage">{@render children()}</section>

<style>
  section {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 10px;
    overflow: hidden;
    background: var(--backdrop);
  }
</style>
