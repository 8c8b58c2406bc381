<script lang="ts">
  import { chooseLocale, t } from './locale.svelte.ts';

  const other = $derived(t.locale === 'en' ? 'pt-BR' : 'en');
</script>

<button type="button" class="button" lang={other} onclick={() => chooseLocale(other)}>{t('language.other')}</button>
