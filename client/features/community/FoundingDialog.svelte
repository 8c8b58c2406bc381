<script lang="ts">
  import { limits } from '#shared/base/limits.ts';
  import { refusal, type Refusal } from '#shared/base/refusal.ts';
  import type { CreatedCommunity } from '#shared/community/views.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { communityPath } from '#client/browser/address.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import FileButton from '#client/ui/FileButton.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { postNew } from '../create-key/post-new.ts';
  import { lastSystem } from '../rules/last-system.ts';
  import SystemPicker from '../rules/SystemPicker.svelte';

  let { onclose }: { onclose(): void } = $props();
  const name = new Remembered('new-community-name', '');
  const founder = new Remembered('name', '');
  const system = lastSystem();
  let isBusy = $state(false);
  let problem = $state.raw<Refusal>();

  async function create(path: string, body: object): Promise<boolean> {
    if (isBusy) return false;
    [isBusy, problem] = [true, undefined];
    const reply = await postNew<CreatedCommunity>(path, body);
    isBusy = false;
    if (reply.ok) route.go(communityPath(reply.value.id, reply.value.keys.founder));
    else problem = reply;
    return reply.ok;
  }

  async function onsubmit(): Promise<void> {
    const request = { name: name.value, ruleset: system.value, founder: founder.value };
    if (await create('/communities', request)) name.forget();
  }

  async function open(file: File): Promise<void> {
    if (file.size > limits.archiveBytes)
      problem = refusal('archive-too-big', { limit: limits.archiveBytes / 1024 ** 2 });
    else if (await create('/communities/import', new Blob([file], { type: 'application/json' })))
      toast(t('community.file.opened'));
  }
</script>

<Dialog title={t('home.found')} {onclose} {onsubmit}>
  <TextField label={t('community.name')} required data-autofocus bind:value={name.value} />
  <SystemPicker bind:value={system.value} />
  <TextField label={t('join.name')} required autocomplete="nickname" bind:value={founder.value} />
  <p class="hint">{t('community.file.open.hint')}</p>
  <FileButton label={t('community.file.open')} accept=".json,application/json" onfile={open} />
  {#snippet footer()}
    {#if problem}<p class="problem" role="alert">{refusalForPeople(t, problem)}</p>{/if}
    <button class="button primary" aria-disabled={isBusy}>{t('community.found')}</button>
  {/snippet}
</Dialog>
