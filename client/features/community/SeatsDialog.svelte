<!-- For an open table's GM. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { MemberView, TableCard } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import { useCommunity } from './community.svelte.ts';
  import Paged from './Paged.svelte';

  let { table, onclose }: { table(): TableCard; onclose(): void } = $props();
  const community = useCommunity();
  const { id, name, people = [] } = $derived(table());

  const seat = (member: string, seated: boolean): Promise<unknown> =>
    community.send({ type: 'seatMember', table: id, member, seated });

  async function remove(): Promise<void> {
    if (await community.send({ type: 'deleteTable', table: id })) onclose();
  }
</script>

<Dialog title={name} {onclose}>
  <ul class="stack tight" aria-label={t('community.table.seats')}>
    {#each people as person (person.id)}
      {const action = $derived(t('community.table.unseat', { name: person.name }))}
      <li class="row">
        <span class="grow">{person.name} <span class="hint">{t(`role.${person.role}`)}</span></span>
        {#if person.role === 'player'}
          <button
            type="button"
            class="button icon quiet"
            aria-label={action}
            onclick={() => confirmThen(action, t('community.table.unseat.warning'), () => seat(person.id, false))}
          >
            <X size={18} />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <h3>{t('community.table.guests')}</h3>
  <Paged path="/lists/members" search={t('community.member.search')} empty={t('community.next.invite')} class="row">
    {#snippet item(member: MemberView)}
      <li>
        <button
          type="button"
          class="button guest"
          disabled={people.some((person) => person.id === member.id)}
          onclick={() => seat(member.id, true)}
        >
          {t('community.table.seat', { name: member.name })}
        </button>
      </li>
    {/snippet}
  </Paged>
  <button
    type="button"
    class="button danger"
    onclick={() => confirmThen(t('settings.delete'), t('settings.delete.warning'), remove)}
  >
    {t('settings.delete')}
  </button>
</Dialog>

<style>
  .guest {
    overflow-wrap: anywhere;
  }
</style>
