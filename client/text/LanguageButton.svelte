<script lang="ts">
  import { chooseLocale, t } from './locale.svelte.ts';

  const other = $derived(t.locale === 'en' ? 'pt-BR' : 'en');
  let failed = $state(false);
</script>

<button type="button" class="button" lang={other} onclick={async () => (failed = !(await chooseLocale(other)))}>
  {t('language.other')}
</button>
{#if failed}<p class="problem" role="alert" style:flex-basis="100%">{t('common.loadFailed')}</p>{/if}
