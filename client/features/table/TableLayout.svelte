<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { isWaitingFor } from '#shared/table/control.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { AnswerPart } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import type { Choice } from '#client/ui/choice.ts';
  import Guarded from '#client/ui/Guarded.svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import Tabs from '#client/ui/Tabs.svelte';
  import AlertNotices from '../alerts/AlertNotices.svelte';
  import ExportButton from '../export/ExportButton.svelte';
  import ChatBox from '../log/ChatBox.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import { unreadWhispers } from '../log/unread.svelte.ts';
  import { confirming } from '../map/load.svelte.ts';
  import OrderPanel from '../order/OrderPanel.svelte';
  import WaitingLine from '../prompt/WaitingLine.svelte';
  import ProofAlarm from '../proofs/ProofAlarm.svelte';
  import StageScroller from '../stage/StageScroller.svelte';
  import ActionPanel from './ActionPanel.svelte';
  import MainStage from './MainStage.svelte';
  import PlayArea from './PlayArea.svelte';
  import TopBar from './TopBar.svelte';

  let { Answer }: { Answer: AnswerPart } = $props();
  const table = useTable();
  const wide = new MediaQuery('min-width: 1000px');
  type Tab = 'table' | 'order' | 'log' | 'sheets' | 'people';
  const sideTabs: Tab[] = ['log', 'sheets', 'people'];

  let tab = $state<Tab>('table');
  const sideTab = $derived(sideTabs.includes(tab) ? tab : 'log');
  const yourMove = $derived(isWaitingFor(table.view, table.you));
  const hasUnread = unreadWhispers(table, () => (wide.current ? sideTab : tab) === 'log');

  function hintFor(value: Tab): string | undefined {
    if (value === 'log' && hasUnread()) return t('chat.unread');
    return value === 'table' && yourMove && tab !== 'table' ? t('alert.yourMove') : undefined;
  }

  const choiceOf = (value: Tab): Choice<Tab> => ({ value, label: t(`tab.${value}`), hint: hintFor(value) });
</script>

{#snippet sidePanel()}
  {#if sideTab === 'log'}
    <Guarded><LogPanel /><ChatBox /></Guarded>
  {:else if sideTab === 'sheets'}
    <div class="scroll"><Lazy load={() => import('../sheets/SheetsPanel.svelte')} props={{}} /></div>
  {:else}
    <div class="scroll"><Lazy load={() => import('../people/PeoplePanel.svelte')} props={{}} /></div>
  {/if}
{/snippet}

<div class="page">
  <Guarded><TopBar wide={wide.current} /></Guarded>
  <Guarded silently><ProofAlarm /></Guarded>
  {#if table.isGm && table.connection.nearlyFull}
    <Lazy load={() => import('../archive/NearlyFull.svelte')} props={{ percent: table.connection.nearlyFull }} />
  {/if}
  <Guarded silently><AlertNotices /></Guarded>
  {#if wide.current}
    <main class="columns">
      <Guarded><OrderPanel /></Guarded>
      <div class="centre stack">
        <Guarded><WaitingLine /></Guarded>
        <MainStage><StageScroller /></MainStage>
        <Guarded><ActionPanel {Answer} /></Guarded>
      </div>
      <div class="side panel">
        <div class="row">
          <Tabs
            label={t('tab.label')}
            choices={sideTabs.map(choiceOf)}
            bind:value={() => sideTab, (value) => (tab = value)}
          /><ExportButton />
        </div>
        {@render sidePanel()}
      </div>
    </main>
  {:else}
    <main class="single stack">
      {#if tab === 'table'}
        <PlayArea {Answer} onopen={(value) => (tab = value)} />
      {:else if tab === 'order'}
        <Guarded><OrderPanel /></Guarded>
      {:else}
        {#if tab === 'log'}<ExportButton />{/if}
        {@render sidePanel()}
      {/if}
    </main>
    <div class={['bottom', { yielding: confirming.now }]}>
      <Tabs
        label={t('tab.label')}
        choices={(['table', 'order', ...sideTabs] as const).map(choiceOf)}
        bind:value={tab}
      />
    </div>
  {/if}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 300px minmax(0, 1fr) clamp(300px, 24vw, 420px);
    gap: 16px;
    padding: 16px;
  }
  .centre {
    gap: 14px;
    /* Room for a focus ring, which scrolling would clip. */
    margin: -5px;
    padding: 5px;
    overflow-y: auto;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 2px 12px 12px;
  }
  .side > .row {
    gap: 0;
  }
  .scroll {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }
  .single {
    width: min(100%, 720px);
    margin: 0 auto;
    gap: 10px;
    padding: 10px 12px;
    overflow-y: auto;
  }
  .bottom {
    --tabs-justify: space-around;
    --tab-height: 52px;
    --tab-colour: var(--move);
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
  }
  /* A short screen needs the room for the map and the choice that is being made on it. */
  @media (max-height: 700px) {
    .yielding > :global(*) {
      display: none;
    }
  }
  @media (max-height: 500px) {
    .single {
      width: 100%;
      padding-block: 6px;
    }
    .bottom {
      --tab-height: var(--target);
    }
  }
</style>
