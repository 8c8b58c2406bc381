<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { withShowTexts } from '../arena/load.ts';
  import KeepYourLink from '../invite/KeepYourLink.svelte';
  import { openInvitations } from '../invite/open.ts';
  import { setupStep } from '../prompt/waiting.ts';
  import { openAddFighter } from '../sheets/open.ts';
  import StrayPlayers from './StrayPlayers.svelte';

  const table = useTable();
</script>

{#if table.view.paused}
  <button type="button" class="button primary" onclick={() => table.send({ type: 'pause', paused: false })}>
    {t('gm.unpause')}
  </button>
{/if}
{#if table.fight.phase === 'setup'}
  <StrayPlayers />
  <div class="row fill">
    {#if setupStep(table) === 'start'}
      <button type="button" class="button primary" onclick={() => table.send({ type: 'start' })}>
        {t('start.roll')}
      </button>
      <button type="button" class="button" onclick={() => openDialog(() => import('./StartDialog.svelte'), {})}>
        {t('start.other')}
      </button>
    {:else}
      <button type="button" class="button primary" onclick={openInvitations}>{t('start.invite')}</button>
      <button type="button" class="button" onclick={openAddFighter}>{t('add.title')}</button>
    {/if}
  </div>
  {#if setupStep(table) === 'start'}
    <Lazy load={() => withShowTexts(import('../estimate/Forecast.svelte'))} props={{}} />
  {/if}
  <KeepYourLink />
{:else if table.fight.phase === 'over'}
  <div class="row fill">
    <button type="button" class="button" onclick={() => table.send({ type: 'nextFight', keepDamage: false })}>
      {t('gm.nextFresh')}
    </button>
    <button type="button" class="button" onclick={() => table.send({ type: 'nextFight', keepDamage: true })}>
      {t('gm.nextKeep')}
    </button>
    <button type="button" class="button" onclick={() => table.send({ type: 'resumeFight' })}>{t('gm.resume')}</button>
  </div>
{/if}
