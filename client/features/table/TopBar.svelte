<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { type Snippet, untrack } from 'svelte';
  import { release } from '#client/browser/release.svelte.ts';
  import { outlivesReload } from '#client/browser/storage.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import Guarded from '#client/ui/Guarded.svelte';
  import ReloadNotice from '#client/ui/ReloadNotice.svelte';
  import { audiencePart } from '../audience/load.ts';
  import HomeLink from '../invite/HomeLink.svelte';
  import { openInvitations } from '../invite/open.ts';
  import Pending from '../pending/Pending.svelte';
  import { openRules } from '../rules/open.ts';

  let { wide, badge, children }: { wide: boolean; badge?: Snippet; children?: Snippet } = $props();
  const table = useTable();
  const { connection } = table;

  const loadMurmur = audiencePart('Murmur');
  const players = $derived(
    connection.presence.online.filter((seat) => table.view.seats[seat]?.role === 'player').length,
  );
</script>

<header>
  {#if wide}<a class="brand" href="/">Rodada</a>{/if}
  <h1 class="clip">{table.view.name}</h1>
  {@render badge?.()}
  {#if wide}<span class="chip">{t(`ruleset.${table.rules.id}`)}</span>{/if}
  {#if table.isSeated && table.view.settings.audience && connection.presence.watching > 0}
    <!-- Nobody needs it to play, so nothing is said if it does not load. -->
    {#await untrack(loadMurmur).catch(() => undefined) then Murmur}
      {#if Murmur}<Guarded silently><Murmur.default most={wide ? 5 : 2} /></Guarded>{/if}
    {/await}
  {/if}
  <span class="status hint">
    {#if !table.isSeated}
      {t('top.watching', { watching: connection.presence.watching })}
    {:else if wide}
      {t('top.present', { players, watching: connection.presence.watching })}
    {:else if table.fight.round > 0}
      {t('order.round', { round: table.fight.round })}
    {/if}
    <span
      class={['dot', { online: connection.online }]}
      role="img"
      aria-label={t(connection.online ? 'top.online' : 'top.offline')}
    ></span>
  </span>
  {@render children?.()}
  {#if wide}
    <HomeLink />
    <button type="button" class="button" onclick={() => openRules(table.rules.id)}>{t('rules.open')}</button>
  {/if}
  {#if table.isGm}
    <button type="button" class={['button', { icon: !wide }]} aria-label={t('invite.open')} onclick={openInvitations}>
      {#if wide}{t('invite.open')}{:else}<UserPlus size={20} />{/if}
    </button>
  {/if}
  <button
    type="button"
    class="button icon"
    aria-label={t('menu.title')}
    onclick={() => openDialog(() => import('./MenuDialog.svelte'), {})}
  >
    <Menu size={20} />
  </button>
</header>
<div role="status">
  {#if !connection.online}<p class="offline">{t('top.reconnecting')}</p>{/if}
</div>
<Pending place="page" />
{#if release.stale}
  <!-- Offline, a reload would leave only the browser's error page. -->
  <ReloadNotice text={t('common.stale', { keeps: outlivesReload() })} disabled={table.busy || !connection.online} />
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 4px 12px;
    border-bottom: 1px solid var(--line);
  }
  @media (min-width: 1000px) {
    header {
      padding-inline: 16px;
    }
  }
  h1 {
    font: 700 0.9375rem var(--font-text);
  }
  .chip,
  .status {
    white-space: nowrap;
  }
  .status {
    margin-left: auto;
  }
  .dot {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-left: 4px;
    border: 2px solid var(--danger);
    border-radius: 50%;
  }
  .online {
    border-color: var(--verified);
    background: var(--verified);
  }
  .offline {
    padding: 8px 16px;
    background: color-mix(in srgb, var(--danger) 20%, var(--page));
    font-size: 0.875rem;
    text-align: center;
  }
</style>
