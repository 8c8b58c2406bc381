<!-- The founder's. -->
<script lang="ts">
  import { download } from '#client/browser/download.ts';
  import { callApi } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import RenameForm from '#client/ui/RenameForm.svelte';
  import { toast, toastRefusal } from '#client/ui/toasts.svelte.ts';
  import { useCommunity } from './community.svelte.ts';

  let { onclose }: { onclose(): void } = $props();
  const community = useCommunity();
  const name = $derived(community.front.name);
  let isDownloading = $state(false);

  async function rename(wanted: string): Promise<void> {
    if (await community.send({ type: 'configure', revision: community.front.revision, name: wanted }))
      toast(t('community.saved'));
  }

  async function save(): Promise<void> {
    if (isDownloading) return;
    isDownloading = true;
    try {
      const response = await fetch(`/api${community.path}/file`, {
        headers: { authorization: `Bearer ${community.key}` },
      });
      if (response.ok) download(`${name}.rodada-community.json`, await response.blob());
      else toastRefusal(await response.json());
    } catch {
      toastRefusal({ code: 'unreachable' });
    }
    isDownloading = false;
  }

  async function remove(): Promise<void> {
    const reply = await callApi(community.path, { key: community.key, method: 'DELETE' });
    if (reply.ok) community.leave();
    else toastRefusal(reply);
  }
</script>

<Dialog title={t('community.settings')} {onclose}>
  <RenameForm label={t('community.name')} current={name} onrename={rename} />
  <div class="stack tight">
    <button type="button" class="button" aria-disabled={isDownloading} onclick={save}>
      {t('community.file.save')}
    </button>
    <p class="hint">{t('community.file.save.hint')}</p>
  </div>
  <button
    type="button"
    class="button danger"
    onclick={() => confirmThen(t('community.delete'), t('community.delete.warning', { name }), remove)}
  >
    {t('community.delete')}
  </button>
</Dialog>
