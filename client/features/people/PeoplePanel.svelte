<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { personText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { audiencePart } from '../audience/load.ts';
  import { openInvitations } from '../invite/open.ts';

  const table = useTable();
  const { online, watching } = $derived(table.connection.presence);
  const { audience, audienceChat } = $derived(table.view.settings);
  const hasAudience = $derived(watching > 0 || audienceChat);

  // A community keeps the first seat of its tables, and nobody sits in it.
  const seats = $derived(Object.entries(table.view.seats).slice(table.view.home ? 1 : 0));

  const fightersOf = (seat: string): string[] =>
    table.fighters.filter(({ id }) => table.view.owners[id] === seat).map(({ name }) => name);
</script>

<div class="stack">
  <ul class="stack tight">
    {#each seats as [seat, { name: given, role }] (seat)}
      {const name = $derived(personText(t, given))}
      {const present = $derived(online.includes(seat))}
      <li>
        <span class={['dot', { present }]}></span>
        <p class="grow">
          <strong>{seat === table.you.seat ? t('fighter.you', { name }) : name}</strong>
          <span class="hint">
            {[t(present ? 'people.online' : 'people.away'), t(`role.${role}`), ...fightersOf(seat)].join(' · ')}
          </span>
        </p>
        {#if (table.isGm || seat === table.you.seat) && !table.view.home}
          <button
            type="button"
            class="button icon"
            aria-label={t('people.manage', { name })}
            onclick={() => openDialog(() => import('./PersonDialog.svelte'), { seat })}
          >
            <Ellipsis size={20} />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <p class="hint">{t('people.watching', { watching })}</p>
  {#if table.isGm}<button type="button" class="button" onclick={openInvitations}>{t('start.invite')}</button>{/if}
  {#if hasAudience && (audience || table.isGm)}<Lazy load={audiencePart('AudiencePanel')} props={{}} />{/if}
</div>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--target);
  }
  li .hint {
    display: block;
  }
  .dot {
    width: 10px;
    height: 10px;
    border: 2px solid var(--edge);
    border-radius: 50%;
  }
  .present {
    border-color: var(--verified);
    background: var(--verified);
  }
</style>
