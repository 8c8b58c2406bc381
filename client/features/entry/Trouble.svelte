<script lang="ts">
  import type { Refusal } from '#shared/base/refusal.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { isTemporary } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import CentredPage from '#client/ui/CentredPage.svelte';
  import ReloadNotice from '#client/ui/ReloadNotice.svelte';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';

  /** With no refusal, the table is still opening. */
  let { refusal }: { refusal?: Refusal } = $props();
</script>

<CentredPage>
  {#if refusal}
    <h1>{t(isTemporary(refusal) ? 'entry.lost' : 'entry.shut')}</h1>
    {#if refusal.code === 'load-failed'}
      <ReloadNotice text={loadFailedText()} />
    {:else}
      <p role="alert">{refusalForPeople(t, refusal)}</p>
    {/if}
    {#if isTemporary(refusal)}<p class="hint">{t('entry.retrying')}</p>{/if}
    <a class="button" href="/">{t('common.home')}</a>
  {:else}
    <h1 class="hint">{t('entry.opening')}</h1>
  {/if}
</CentredPage>
