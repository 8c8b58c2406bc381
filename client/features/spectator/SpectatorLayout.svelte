<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Tabs from '#client/ui/Tabs.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import WaitingLine from '../prompt/WaitingLine.svelte';
  import TopBar from '../table/TopBar.svelte';
  import Arena from './Arena.svelte';
  import LiveStage from './LiveStage.svelte';
  import ShowFrame from './ShowFrame.svelte';

  const table = useTable();
  const wide = new MediaQuery('min-width: 1000px');

  let tab = $state('table');
  const tabs = $derived(['table', 'log'].map((value) => ({ value, label: t(`tab.${value}`) })));
</script>

{#snippet log()}<LogPanel />{/snippet}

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
    </TopBar>
  {/snippet}
  <Arena fight={table.fight}><LiveStage /></Arena>
  {#snippet footer()}
    <WaitingLine />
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
