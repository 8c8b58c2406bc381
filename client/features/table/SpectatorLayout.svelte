<script lang="ts">
  import History from '@lucide/svelte/icons/rotate-ccw';
  import { MediaQuery } from 'svelte/reactivity';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Guarded from '#client/ui/Guarded.svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import Tabs from '#client/ui/Tabs.svelte';
  import Arena from '../arena/Arena.svelte';
  import ShowFrame from '../arena/ShowFrame.svelte';
  import WinChance from '../estimate/WinChance.svelte';
  import ExportButton from '../export/ExportButton.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import WaitingLine from '../prompt/WaitingLine.svelte';
  import { moment, openFightList } from '../replay/moment.svelte.ts';
  import Stage from '../stage/Stage.svelte';
  import TableMap from './TableMap.svelte';
  import TopBar from './TopBar.svelte';

  const table = useTable();
  const wide = new MediaQuery('min-width: 1000px');

  let tab = $state('table');
  const tabs = $derived((['table', 'log'] as const).map((value) => ({ value, label: t(`tab.${value}`) })));
  const { began } = $derived(table.fight);
  const replayLabel = $derived(t(began === null ? 'replay.open' : 'replay.fromStart'));
</script>

{#snippet log()}<ExportButton /><Guarded><LogPanel /></Guarded>{/snippet}

<ShowFrame aside={tab === 'log' ? log : undefined}>
  {#snippet header()}
    <TopBar wide={wide.current}>
      {#snippet badge()}
        {#if wide.current && table.connection.online}<span class="chip live">{t('show.live')}</span>{/if}
      {/snippet}
      {#if wide.current}
        <button
          type="button"
          class="button"
          aria-expanded={tab === 'log'}
          onclick={() => (tab = tab === 'log' ? 'table' : 'log')}
        >
          {t('tab.log')}
        </button>
      {/if}
      <button
        type="button"
        class={['button', { icon: !wide.current }]}
        aria-label={replayLabel}
        onclick={() => (began === null ? openFightList() : moment.show(began))}
      >
        {#if wide.current}{replayLabel}{:else}<History size={20} />{/if}
      </button>
    </TopBar>
  {/snippet}
  <Arena fight={table.fight}>
    {#if table.fight.phase === 'over'}<Lazy load={() => import('../arena/LiveClosingCard.svelte')} props={{}} />{/if}
    {#if table.fight.map}<TableMap />{:else}<Guarded><Stage /></Guarded>{/if}
  </Arena>
  {#snippet footer()}
    <Guarded silently><WinChance view={table.view} log={table.connection.log} /></Guarded>
    <Guarded><WaitingLine /></Guarded>
    {#if !wide.current}<Tabs label={t('tab.label')} choices={tabs} bind:value={tab} />{/if}
  {/snippet}
</ShowFrame>

<style>
  .live {
    flex: none;
    color: var(--danger);
  }
  .live::before {
    content: '● ' / '';
  }
</style>
