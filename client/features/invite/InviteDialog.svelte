<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import HomeLink from './HomeLink.svelte';
  import { TableLinks } from './invitations.svelte.ts';
  import { openOwnLink } from './open.ts';
  import OverlayLink from './OverlayLink.svelte';
  import ReachNotice from './ReachNotice.svelte';
  import ShareLink from './ShareLink.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const links = new TableLinks(table);
  const { home } = $derived(table.view);
  const roles = $derived(home ? (['spectator'] as const) : (['player', 'spectator'] as const));
</script>

<Dialog title={t('invite.open')} {onclose}>
  {#if links.invitations}
    <ReachNotice origin={links.origin} />
    {#if home && !table.view.duel}<p>{t('invite.home')}</p>{/if}
    <HomeLink />
    {#each roles as role (role)}
      <section class="stack tight">
        <h3>{t(`invite.${role}`)}</h3>
        <p class="hint">
          {t(role === 'player' && table.view.settings.closed ? 'invite.closed' : `invite.${role}.hint`)}
        </p>
        <ShareLink
          label={t(`invite.${role}`)}
          link={links.linkFor(links.invitations[role])}
          message={t(`invite.${role}.message`, { table: table.view.name })}
        />
      </section>
    {/each}
    {#if !home}<button type="button" class="button" onclick={() => openOwnLink(table)}>
        {t(table.isGm ? 'link.keep.action' : 'link.own')}
      </button>{/if}
    <OverlayLink link={links.linkFor(links.invitations.spectator, '?overlay')} />
    {#if table.isGm && !home}
      <details>
        <summary>{t('invite.leaked')}</summary>
        <div class="row fill">
          {#each roles as role (role)}
            {const action = $derived(t(`invite.${role}.replace`))}
            <button
              type="button"
              class="button danger"
              onclick={() => confirmThen(action, t(`invite.${role}.replace.warning`), () => links.replace(role))}
            >
              {action}
            </button>
          {/each}
        </div>
      </details>{/if}
  {:else if links.failed}
    <p class="notice" role="alert">{t('invite.failed')}</p>
    <button type="button" class="button" onclick={() => links.load()}>{t('common.retry')}</button>
  {/if}
</Dialog>
