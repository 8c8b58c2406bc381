<script lang="ts">
  import { fallenNpcs } from '#shared/table/control.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { withArenaTexts } from '../arena/load.ts';
  import { openRest } from '../downtime/open.ts';
  import KeepYourLink from '../invite/KeepYourLink.svelte';
  import { openInvitations } from '../invite/open.ts';
  import { setupStep } from '../prompt/waiting.ts';
  import { openScenes, stageOf } from '../scene/load.svelte.ts';
  import { openAddFighter } from '../sheets/open.ts';
  import { askPlayers } from '../tests/open.ts';
  import StrayPlayers from './StrayPlayers.svelte';

  const table = useTable();
  const openStart = (): Promise<void> => openDialog(() => import('./StartDialog.svelte'), {});
  const step = $derived(setupStep(table));
  const clear = $derived(fallenNpcs(table.view, table.fighters).length > 0);
</script>

{#if table.view.paused}
  <button type="button" class="button primary" onclick={() => table.send({ type: 'pause', paused: false })}>
    {t('gm.unpause')}
  </button>
{/if}
{#if table.fight.phase === 'setup'}<StrayPlayers />{/if}
{#if table.fight.phase === 'setup' && stageOf(table) === 'scene'}
  <div class="row fill tools">
    <button type="button" class="button" onclick={openScenes}>{t('scenes.open')}</button>
    <button type="button" class="button" onclick={() => askPlayers(table)}>
      {t('test.open')}
    </button>
    <button type="button" class="button" onclick={openRest}>{t('rest.open')}</button>
    {#if step === 'start'}
      <button type="button" class="button" onclick={openStart}>{t('start.fight')}</button>
    {:else}
      <button type="button" class="button" onclick={openAddFighter}>{t('start.enemies')}</button>
    {/if}
  </div>
{:else if table.fight.phase === 'setup'}
  <div class="row fill">
    {#if step === 'start'}
      <button type="button" class="button primary" onclick={() => table.send({ type: 'start' })}>
        {t('start.roll')}
      </button>
      <button type="button" class="button" onclick={openStart}>
        {t('start.other')}
      </button>
    {:else if step === 'divide'}
      <button type="button" class="button primary" onclick={openAddFighter}>{t('add.title')}</button>
      <button type="button" class="button" onclick={openScenes}>{t('scenes.open')}</button>
    {:else}
      <button type="button" class="button primary" onclick={openInvitations}>{t('start.invite')}</button>
      <button type="button" class="button" onclick={openAddFighter}>{t('add.title')}</button>
    {/if}
  </div>
  {#if step === 'start'}
    <div class="forecast"><Lazy load={() => withArenaTexts(import('../estimate/Forecast.svelte'))} props={{}} /></div>
  {/if}
  <KeepYourLink />
{:else if table.fight.phase === 'over'}
  <div class="row fill">
    <button
      type="button"
      class={['button', { primary: clear }]}
      onclick={() => table.send({ type: 'nextFight', keepDamage: true, clear })}
    >
      {t(clear ? 'gm.moveOn' : 'gm.nextKeep')}
    </button>
    <button type="button" class="button" onclick={() => table.send({ type: 'nextFight', keepDamage: false })}>
      {t('gm.nextFresh')}
    </button>
  </div>
{/if}

<style>
  .tools .button {
    padding-inline: 6px;
  }
  /* Its room is kept, or the start button would move from under a finger as it loads and fills. */
  .forecast {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 5.5rem;
  }
  @media (max-width: 600px) {
    .forecast {
      min-height: 7.75rem;
    }
  }
</style>
