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
  let listHeight = $state(0);
  /** How tall the log was when it was last scrolled to its end. */
  let followed = 0;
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
    // A new line has just come, so it was not the reader who left the end.
    if (from === undefined && scrollHeight !== followed) return;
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

  // It follows the heights and not the entries, since measuring at each entry would lay the whole page out once more.
  $effect(() => {
    if (from !== undefined || !scroller || height === 0 || listHeight === 0) return;
    followed = scroller.scrollHeight;
    scroller.scrollTo({ top: followed });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section aria-label={t('tab.log')} tabindex="0" bind:this={scroller} bind:clientHeight={height} {onscroll}>
  <div bind:clientHeight={listHeight}>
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
  </div>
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
  div {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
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
