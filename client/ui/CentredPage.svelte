<script lang="ts">
  import type { Snippet } from 'svelte';
  import LanguageButton from './LanguageButton.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<header class="row">
  <a class="brand" href="/">Rodada</a>
  <LanguageButton />
</header>
<main class="panel stack">{@render children()}</main>

<style>
  header {
    justify-content: space-between;
    padding: 8px 16px;
  }
  main {
    width: min(440px, 100% - 24px);
    margin: 10vh auto 24px;
    padding: 24px;
    gap: 16px;
  }
</style>
