<!-- Stands where something has yet to arrive, or never will. -->
<script lang="ts">
  import type { Refusal } from '#shared/base/refusal.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { reading }: { reading: { refusal?: Refusal } } = $props();
</script>

{#if reading.refusal}
  <p class="notice" role="alert">{refusalForPeople(t, reading.refusal)}</p>
{:else}
  <p class="hint" role="status">{t('community.loading')}</p>
{/if}
