<script lang="ts">
  import { tick } from 'svelte';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';
  import LogItem from './LogItem.svelte';

  const table = useTable();
  const { log } = table.connection;
  const pageSize = 90;
  /** Enough to fill a tall panel. Every new line repaints all that are drawn. */
  const latest = 30;
  /** A forum duel lasts days, so the log says when play picked up again. */
  const longPause = 30 * 60_000;
  const timeFormat = $derived(new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeStyle: 'short' }));

  let scroller = $state<HTMLElement>();
  let height = $state(0);
  /** Where the reader scrolled back to. While they follow the present, only the latest entries are drawn. */
  let from = $state<number>();
  const start = $derived(
    from === undefined
      ? Math.max(0, log.entries.length - latest)
      : log.entries.findIndex(({ seq }) => seq >= (from ?? 0)),
  );
  const shown = $derived(log.entries.slice(start));
  const revealed = $derived(
    shown.flatMap(({ events }) => events.flatMap((event) => (event.type === 'revealed' ? event.of : []))),
  );

  function onscroll({
    currentTarget: { scrollHeight, scrollTop, clientHeight },
  }: {
    currentTarget: HTMLElement;
  }): void {
    from = scrollHeight - scrollTop - clientHeight < 40 ? undefined : shown[0]?.seq;
  }

  async function showEarlier(): Promise<void> {
    from = shown[0]?.seq;
    const failed = start < pageSize && log.hasEarlier && !(await log.loadEarlier());
    if (failed && start === 0) return toastRefusal({ code: 'unreachable' });
    const below = scroller ? scroller.scrollHeight - scroller.scrollTop : 0;
    from = log.entries[Math.max(0, start - pageSize)]?.seq;
    await tick();
    scroller?.scrollTo({ top: scroller.scrollHeight - below });
    // At the log's start the button goes, and would take the keyboard's place with it.
    if (document.activeElement === document.body) scroller?.focus({ preventScroll: true });
  }

  $effect(() => {
    if (from === undefined && shown.length > 0 && height > 0) scroller?.scrollTo({ top: scroller.scrollHeight });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section aria-label={t('tab.log')} tabindex="0" bind:this={scroller} bind:clientHeight={height} {onscroll}>
  {#if start > 0 || log.hasEarlier}
    <button type="button" class="button quiet" onclick={showEarlier}>{t('log.earlier')}</button>
  {/if}
  <ol>
    {#each shown as entry, index (entry.seq)}
      {#if entry.at && entry.at - (shown[index - 1]?.at ?? 0) > longPause}
        <li class="hint">{timeFormat.format(entry.at)}</li>
      {/if}
      <LogItem {entry} undone={log.isUndone(entry)} revealed={revealed.includes(entry.seq)} />
    {/each}
  </ol>
</section>
{#if from !== undefined}
  <button type="button" class="button" onclick={() => (from = undefined)}>{t('log.latest')}</button>
{/if}

<style>
  section {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
    overflow-anchor: none;
  }
  .button {
    flex: none;
  }
  li {
    text-align: center;
  }
  ol {
    margin-top: auto;
  }
</style>
