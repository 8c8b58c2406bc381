<script lang="ts">
  import { onMount } from 'svelte';
  import { isWaitingFor } from '#shared/table/control.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { isTemporary } from '#client/connection/api.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { moment, openFightList } from './moment.svelte.ts';
  import { Reel } from './reel.svelte.ts';
  import ReplayScreen from './ReplayScreen.svelte';

  let { at }: { at: number } = $props();
  const table = useTable();
  const reel = new Reel(table.connection);
  const yourMove = $derived(isWaitingFor(table.view, table.you));
  const { name, duel } = $derived(table.view);
  /** Where the fight took place. */
  const scene = $derived(reel.frames[0]?.view.scene?.title);

  onMount(() => {
    void reel.load(at);
    return () => reel.drop();
  });
</script>

{#snippet header()}
  <header>
    <h1 class="grow clip">
      {duel ? name : reel.fight ? t('replay.fight', { number: reel.fight.number }) : t('replay.open')}
      <span class="hint">{[scene, !duel && name].filter(Boolean).join(' · ')}</span>
    </h1>
    <!-- A duel's table has only the one fight. -->
    {#if !duel}<button type="button" class="button" onclick={openFightList}>{t('replay.others')}</button>{/if}
    <button type="button" class={['button', { primary: yourMove }]} onclick={() => moment.show(undefined)}>
      {t(yourMove ? 'replay.yourMove' : duel?.result ? 'replay.result' : 'replay.live')}
    </button>
  </header>
{/snippet}

{#if reel.fight}
  <ReplayScreen frames={reel.frames} log={reel.log} {at} {header} />
{:else}
  {@render header()}
  <main class="stack">
    {#if reel.failure}
      <p role="alert">{refusalForPeople(t, reel.failure)}</p>
      {#if isTemporary(reel.failure)}
        <button type="button" class="button" onclick={() => reel.load(at)}>{t('common.retry')}</button>
      {/if}
    {:else}
      <p role="status">{t('replay.loading')}</p>
    {/if}
  </main>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 12px;
    border-bottom: 1px solid var(--line);
  }
  h1 {
    font-size: 1rem;
  }
  h1 .hint {
    display: block;
    overflow: hidden;
    font: 400 0.8125rem var(--font-text);
    text-overflow: ellipsis;
  }
  main {
    align-items: center;
    padding: 20dvh 16px;
    text-align: center;
  }
</style>
