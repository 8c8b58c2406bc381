<script lang="ts">
  import { onMount } from 'svelte';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { isTemporary } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import CentredPage from '#client/ui/CentredPage.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { type Admission, admit } from './admission.ts';
  import CommunityPage from './CommunityPage.svelte';
  import OldLinkForm from './OldLinkForm.svelte';

  const id = route.community ?? '';
  let admission = $state.raw<Admission>();
  let retry: ReturnType<typeof setTimeout>;
  let isGone = false;

  async function attempt(): Promise<void> {
    if (isGone) return;
    admission = await admit(id);
    if (!admission.ok && isTemporary(admission)) retry = setTimeout(attempt, 2000);
  }

  /** Another tab may hold the link that took this one's place. */
  async function onlost(): Promise<void> {
    await attempt();
    if (admission?.ok && !admission.front.you) toast(t('community.entry.lost'), true);
  }

  onMount(() => {
    void attempt();
    return () => {
      isGone = true;
      clearTimeout(retry);
    };
  });
</script>

{#if admission?.ok}
  {#key admission}<CommunityPage key={admission.key} first={admission.front} {onlost} />{/key}
{:else}
  <CentredPage>
    {#if !admission}
      <h1 class="hint">{t('community.entry.opening')}</h1>
    {:else if isTemporary(admission)}
      <h1>{t('entry.lost')}</h1>
      <p role="alert">{t('entry.retrying')}</p>
    {:else}
      <h1>{t('community.entry.shut')}</h1>
      <p role="alert">{admission.code === 'no-key' ? t('community.entry.noKey') : refusalForPeople(t, admission)}</p>
      <OldLinkForm {id} />
      <a class="button" href="/">{t('common.home')}</a>
    {/if}
  </CentredPage>
{/if}
