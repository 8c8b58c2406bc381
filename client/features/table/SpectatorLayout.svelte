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
  import { audiencePart } from '../audience/load.ts';
  import WinChance from '../estimate/WinChance.svelte';
  import ExportButton from '../export/ExportButton.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import WaitingLine from '../prompt/WaitingLine.svelte';
  import { moment, openFightList } from '../replay/moment.svelte.ts';
  import { isSceneDue, stageOf } from '../scene/load.svelte.ts';
  import Stage from '../stage/Stage.svelte';
  import MainStage from './MainStage.svelte';
  import TopBar from './TopBar.svelte';

  const table = useTable();
  const wide = new MediaQuery('min-width: 1000px');
  const short = new MediaQuery('(max-height: 700px) and (max-width: 559px)');

  let chosen = $state('table');
  const { audience, audienceChat } = $derived(table.view.settings);
  const tabs = $derived([
    ...(['table', 'log'] as const).map((value) => ({ value, label: t(`tab.${value}`) })),
    ...(audience && audienceChat ? [{ value: 'chat', label: t('show.chat') }] : []),
  ]);
  const tab = $derived(tabs.some(({ value }) => value === chosen) ? chosen : 'table');
  /** On a short phone the reactions take the place of the chance of winning, which is then a scroll away. */
  const isCrowded = $derived(audience && short.current);
  const { began } = $derived(table.fight);
  const replayLabel = $derived(t(began === null ? 'replay.open' : 'replay.fromStart'));
</script>

{#snippet stage()}<MainStage><Guarded><Stage /></Guarded></MainStage>{/snippet}
{#snippet log()}<ExportButton /><Guarded><LogPanel /></Guarded>{/snippet}
{#snippet chance()}
  {#if !isSceneDue(table)}<Guarded silently><WinChance view={table.view} log={table.connection.log} /></Guarded>{/if}
{/snippet}
{#snippet chat()}<Lazy load={audiencePart('AudienceChat')} props={{}} />{/snippet}

<ShowFrame aside={{ log, chat }[tab]}>
  {#snippet header()}
    <TopBar wide={wide.current}>
      {#snippet badge()}
        {#if wide.current && table.connection.online}<span class="chip live">{t('show.live')}</span>{/if}
      {/snippet}
      {#if wide.current}
        {#each tabs.slice(1).reverse() as { value, label } (value)}
          <button
            type="button"
            class="button"
            aria-expanded={tab === value}
            onclick={() => (chosen = tab === value ? 'table' : value)}
          >
            {label}
          </button>
        {/each}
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
  {#if stageOf(table) === 'scene'}{@render stage()}{:else}
    <Arena fight={table.fight}>
      {#if table.fight.phase === 'over'}<Lazy load={() => import('../arena/LiveClosingCard.svelte')} props={{}} />{/if}
      {@render stage()}
    </Arena>
  {/if}
  {#if isCrowded}{@render chance()}{/if}
  {#snippet footer()}
    {#if !isCrowded}{@render chance()}{/if}
    <Guarded><WaitingLine /></Guarded>
    {#if audience}<Lazy
        load={audiencePart('CheerBar')}
        props={{ hidden: !wide.current && tab !== 'table' }}
        firstScreen
      />{/if}
    {#if !wide.current}
      <Tabs label={t('tab.label')} choices={tabs} bind:value={() => tab, (value) => (chosen = value)} />
    {/if}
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
