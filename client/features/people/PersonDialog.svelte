<script lang="ts">
  import type { SeatId } from '#shared/table/state.ts';
  import { personText } from '#shared/text/phrases.ts';
  import { tablePath } from '#client/browser/address.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { api } from '#client/connection/api.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import RenameForm from '#client/ui/RenameForm.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import { toast, toastRefusal } from '#client/ui/toasts.svelte.ts';
  import { openOwnLink, openPersonalLink } from '../invite/open.ts';

  let { seat, onclose }: { seat: SeatId; onclose(): void } = $props();
  const table = useTable();

  const person = $derived(table.view.seats[seat]);
  const name = $derived(personText(t, person?.name));
  const isMe = $derived(seat === table.you.seat);

  async function replaceLink(): Promise<void> {
    const { id, key } = table.connection;
    // Replacing one's own link takes this page down with the old one, so nothing reactive is read afterwards.
    const [own, title, hint] = [isMe, t('people.newLink'), t('people.newLink.hint', { name })];
    const reply = await api<{ key: string }>(`/${id}/seats/${seat}/key`, { key, method: 'POST' });
    if (!reply.ok) return toastRefusal(reply);
    if (!own) return openPersonalLink(title, hint, reply.value.key);
    route.replace(tablePath(id, reply.value.key));
    toast(t('people.newLink.own'));
  }

  function changeRole(toGm: boolean): void {
    const send = (): Promise<boolean> => table.send({ type: 'setRole', seat, role: toGm ? 'gm' : 'player' });
    if (toGm) void confirmThen(t('people.promote'), t('people.promote.warning', { name }), send);
    else if (isMe) void confirmThen(t('people.stepDown'), t('people.stepDown.warning'), send);
    else void send();
  }

  async function remove(): Promise<void> {
    if (await table.send({ type: 'removeSeat', seat })) onclose();
  }
</script>

<Dialog title={name} {onclose}>
  {#if isMe}
    <RenameForm
      label={t('join.name')}
      current={person?.name ?? ''}
      onrename={(name) => table.send({ type: 'rename', name })}
    />
    <button type="button" class="button" onclick={() => openOwnLink(table)}>{t('link.own')}</button>
  {/if}
  {#if table.isGm}
    <Switch
      label={t('people.coGm')}
      hint={t('people.coGm.hint')}
      bind:checked={() => person?.role === 'gm', changeRole}
    />
  {/if}
  <div class="row fill">
    <button
      type="button"
      class="button"
      onclick={() => confirmThen(t('people.newLink'), t('people.newLink.warning'), replaceLink)}
    >
      {t('people.newLink')}
    </button>
    {#if table.isGm && !isMe}
      <button
        type="button"
        class="button danger"
        onclick={() => confirmThen(t('people.remove'), t('people.remove.warning', { name }), remove)}
      >
        {t('people.remove')}
      </button>
    {/if}
  </div>
</Dialog>
