<script lang="ts">
  import { limits } from '#shared/base/limits.ts';
  import type { MemberView } from '#shared/community/views.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { useCommunity } from './community.svelte.ts';
  import PickSeveral from './PickSeveral.svelte';

  let { onclose }: { onclose(): void } = $props();
  const community = useCommunity();
  const name = new Remembered(`${community.id}:new-table-name`, '');
  const usualName = $derived(t('home.defaultName'));
  let guests = $state.raw<MemberView[]>([]);
  let isPrivate = $state(false);

  async function onsubmit(): Promise<void> {
    const done = await community.send({
      type: 'openTable',
      name: name.value.trim() || usualName,
      private: isPrivate,
      guests: guests.map(({ id }) => id),
    });
    if (!done?.made) return;
    name.forget();
    community.enter(done.made);
  }
</script>

<Dialog title={t('community.table.open')} {onclose} {onsubmit}>
  <p class="hint">{t('community.table.hint')}</p>
  <TextField label={t('table.name')} placeholder={usualName} bind:value={name.value} />
  <Switch label={t('community.table.private')} hint={t('community.table.private.hint')} bind:checked={isPrivate} />
  <h3>{t('community.table.guests')}</h3>
  <PickSeveral list="members" most={limits.listLength} bind:picked={guests} />
  {#snippet footer()}<button class="button primary" aria-disabled={community.isBusy}>
      {t('community.table.open')}
    </button>{/snippet}
</Dialog>
