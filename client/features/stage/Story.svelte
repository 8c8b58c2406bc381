<script lang="ts">
  import { isProvable } from '#shared/audit/throws.ts';
  import { lineFor } from '#shared/text/lines.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import RichText from '#client/ui/RichText.svelte';
  import Spans from '#client/ui/Spans.svelte';
  import Speech from '../log/Speech.svelte';
  import ProofMark from '../proofs/ProofMark.svelte';
  import { testGroupIn } from './groups.ts';
  import GroupTestView from './GroupTestView.svelte';
  import { storyIn } from './story.ts';

  /** With `latest`, it tells only that many passages, and offers no more. */
  let { began = 0, latest }: { began?: number; latest?: number } = $props();
  const table = useTable();
  const { log } = table.connection;
  const pageSize = 60;

  let most = $state(pageSize);
  const entries = $derived(log.entries.filter((entry) => entry.seq > began && !log.isUndone(entry)));
  const story = $derived(storyIn(entries));
  const isUnread = $derived(log.hasEarlier && (log.entries[0]?.seq ?? 0) > began);

  async function showEarlier(): Promise<void> {
    if (story.length <= most) await log.loadEarlier();
    most += pageSize;
  }
</script>

{#if !latest && (isUnread || story.length > most)}
  <button type="button" class="button quiet" onclick={showEarlier}>{t('log.earlier')}</button>
{/if}
<ol class="stack">
  {#each story.slice(-(latest ?? most)) as passage (passage.key)}
    {#if 'group' in passage}
      {const group = $derived(testGroupIn(entries, passage.group))}
      {const waiting = $derived(
        table.view.asks.filter((ask) => ask.group === passage.group).map(({ fighter }) => table.nameOf(fighter)),
      )}
      {#if group.tests.length + waiting.length > 0}<li class="panel">
          <GroupTestView
            {...group}
            {waiting}
            asked={passage.entry.events.filter((event) => event.type === 'testAsked')}
          />
        </li>{/if}
    {:else if passage.event.type === 'said'}
      <li><Speech event={passage.event} /></li>
    {:else}
      {const { title, quote, formatted, details } = $derived(lineFor(t, passage.event))}
      <li class={['deed', { secret: passage.event.private }]}>
        {#if isProvable(passage.event)}<ProofMark entries={[passage.entry]} provable />{/if}
        <p><Spans spans={title} /></p>
        {#if quote}<RichText text={quote} {formatted} />{/if}
        {#each details as spans, at (at)}<p class="hint"><Spans {spans} /></p>{/each}
        {#if passage.event.private}<p class="hint">{t('log.private')}</p>{/if}
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    text-align: left;
  }
  .panel {
    padding: 8px 12px;
  }
  .deed {
    padding-left: 10px;
    border-left: 2px solid var(--line);
    font-size: 0.875rem;
  }
  .secret {
    border-color: var(--secret);
  }
</style>
