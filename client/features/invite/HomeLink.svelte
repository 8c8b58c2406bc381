<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { primary = false }: { primary?: boolean } = $props();
  const table = useTable();
  const { home } = $derived(table.view);
</script>

{#if home}
  <!-- A seat's key here is the member's own. -->
  <a class={['button', { primary }]} href="/c/{home.id}{table.isSeated ? `#${table.connection.key}` : ''}">
    <span class="clip">{t('menu.community', { name: home.name })}</span>
  </a>
{/if}
