<script lang="ts">
  import type { TableEvent } from '#shared/table/events.ts';
  import { plainQuote } from '#shared/text/line.ts';
  import { lineFor } from '#shared/text/lines.ts';
  import { plain } from '#shared/text/translator.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';

  /** On a phone the log is a tab away, so this tells what the stage does not: a wound's tick, a pass, a message. */
  let { onopen }: { onopen(): void } = $props();
  const { log } = useTable().connection;

  const shownElsewhere = (event: TableEvent): boolean =>
    ['roll', 'results', 'exchange', 'round', 'winners'].some((field) => field in event) ||
    ['fightStarted', 'placed', 'mapChanged'].includes(event.type) ||
    // The map shows these, but not what was written with them.
    ((event.type === 'walked' || event.type === 'doorUsed') && !event.text) ||
    (event.type === 'acted' && event.rolls !== undefined);

  const text = $derived(
    (log.entries.at(-1)?.events ?? [])
      .filter((event) => !shownElsewhere(event))
      .slice(-2)
      .map((event) => lineFor(t, event))
      .map((line) => [plain(line.title), plainQuote(line)].filter(Boolean).join(line.emote ? ' ' : ': '))
      .join(' · '),
  );
</script>

{#if text}<button type="button" class="hint clip" onclick={onopen}>{text}</button>{/if}

<style>
  button {
    flex: none;
    min-height: 28px;
    margin-block: -6px;
    text-align: center;
  }
</style>
