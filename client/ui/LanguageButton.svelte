<script lang="ts">
  import { chooseLocale, t } from '#client/text/locale.svelte.ts';
  import { loadFailedText, toast } from './toasts.svelte.ts';

  const other = $derived(t.locale === 'en' ? 'pt-BR' : 'en');
  const choose = (): Promise<void> => chooseLocale(other).catch(() => toast(loadFailedText(), true));
</script>

<button type="button" class="button" lang={other} onclick={choose}>{t('language.other')}</button>
