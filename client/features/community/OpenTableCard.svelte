<script lang="ts">
  import type { TableCard } from '#shared/community/views.ts';
  import { capitalised, listText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import { useCommunity } from './community.svelte.ts';
  import { openSeats } from './open.ts';
  import { stateText } from './phrases.ts';
  import TableLink from './TableLink.svelte';

  let { table }: { table: TableCard } = $props();
  const community = useCommunity();
  const { id, name, people = [], seat } = $derived(table);
  const me = $derived(community.you?.id);
  const own = $derived(people.find((person) => person.id === me));
  const namesOf = (role: string): string =>
    listText(
      t,
      people.filter((person) => person.role === role).map((person) => person.name),
    );

  async function sit(member: string): Promise<void> {
    const wanted = id;
    if (await community.send({ type: 'seatMember', table: wanted, member, seated: true })) community.enter(wanted);
  }

  function leave(member: string): void {
    const command = { type: 'seatMember', table: id, member, seated: false } as const;
    void confirmThen(t('community.table.leave'), t('community.table.leave.warning', { name }), () =>
      community.send(command),
    );
  }
</script>

<li class="panel box stack tight">
  <h3>{name}</h3>
  <p class="hint">{capitalised(stateText(table))}{table.private ? ` · ${t('community.private')}` : ''}</p>
  <p class="hint">{t('community.table.people', { gm: namesOf('gm') || '—', players: namesOf('player') || 'none' })}</p>
  <div class="row fill">
    <TableLink {table} class="button">{t(`community.enter.${seat ?? 'watch'}`)}</TableLink>
    {#if me && !own}
      <button type="button" class="button" aria-disabled={community.isBusy} onclick={() => sit(me)}>
        {t('community.table.sit')}
      </button>
    {:else if own?.role === 'player'}
      <button type="button" class="button" onclick={() => leave(own.id)}>{t('community.table.leave')}</button>
    {/if}
    {#if seat === 'gm'}<button type="button" class="button" onclick={() => openSeats(() => table)}>
        {t('community.table.seats')}
      </button>{/if}
  </div>
</li>

<style>
  .row {
    margin-top: auto;
    padding-top: 4px;
  }
</style>
