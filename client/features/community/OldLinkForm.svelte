<!-- A member's link keeps working after their community has moved, whichever server it names. -->
<script lang="ts">
  import type { FrontPage } from '#shared/community/views.ts';
  import { communityPath } from '#client/browser/address.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { callApi, isTemporary } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';

  let { id }: { id: string } = $props();
  let text = $state('');
  let wrong = $state<string>();

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    const typed = text;
    const key = /\/c\/\S+?(?:#|%23)([\w-]+)/.exec(typed)?.[1];
    const reply = key ? await callApi<FrontPage>(`/communities/${id}`, { key }) : undefined;
    if (reply?.ok && reply.value.you) route.replace(communityPath(id, key));
    else if (reply && !reply.ok && isTemporary(reply)) toastRefusal(reply);
    else wrong = typed;
  }
</script>

<form class="stack tight" {onsubmit}>
  <TextField
    label={t('community.oldLink')}
    inputmode="url"
    required
    limit={2000}
    problem={text === wrong ? t('community.oldLink.wrong') : undefined}
    bind:value={text}
  />
  <p class="hint">{t('community.oldLink.hint')}</p>
  <button class="button">{t('community.oldLink.use')}</button>
</form>
