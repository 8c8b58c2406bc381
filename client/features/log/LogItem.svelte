<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { isProvable } from '#shared/audit/throws.ts';
  import type { LogEntry } from '#shared/table/journal.ts';
  import { lineFor } from '#shared/text/lines.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import LongText from '#client/ui/LongText.svelte';
  import { sideColour } from '#client/ui/sides.ts';
  import Spans from '#client/ui/Spans.svelte';
  import { openExport } from '../export/open.ts';
  import ProofMark from '../proofs/ProofMark.svelte';
  import { actionText, entryAt } from './action.ts';

  let { entry, undone, revealed }: { entry: LogEntry; undone: boolean; revealed: boolean } = $props();
  const table = useTable();

  /** An army's initiative is hundreds of lines in one entry, which would slow every later update. */
  const mostLines = 30;
  let whole = $state(false);
  const folded = $derived(whole ? 0 : Math.max(0, entry.events.length - mostLines));
</script>

{#if folded > 0}
  <li class="heading">
    <button type="button" class="button quiet" onclick={() => (whole = true)}>
      {t('log.folded', { count: folded })}
    </button>
  </li>
{/if}
{#each entry.events.slice(folded) as event, index (folded + index)}
  {const { title, quote, formatted, emote, details, side, heading } = $derived(lineFor(t, event))}
  {#if heading}
    <li class={['eyebrow heading', { undone }]}>
      <span class="title"><Spans spans={title} /></span>
      {#each details as spans, at (at)}<p><Spans {spans} /></p>{/each}
    </li>
  {:else}
    <li class={{ undone }} style:border-color={event.private ? 'var(--secret)' : sideColour(side)}>
      {#if isProvable(event)}<ProofMark entries={[entry]} provable />{/if}
      {#if event.type === 'defended'}
        <button
          type="button"
          class="export"
          aria-label={t('export.exchange')}
          title={t('export.exchange')}
          onclick={() => openExport(event.exchange)}
        >
          <Share size={15} />
        </button>
      {/if}
      <p class="title"><Spans spans={title} /></p>
      {#if quote}
        <p class={['words', { narration: event.type !== 'said' || emote }]}>
          <LongText text={quote} {formatted} quoted={event.type !== 'said'} />
        </p>
      {/if}
      {#each details as spans, at (at)}<p class="hint"><Spans {spans} /></p>{/each}
      {#if event.type === 'undone' || event.type === 'redone'}
        <p class="hint">{actionText(entryAt(table.connection.log, event.action))}</p>
      {/if}
      {#if undone}<p class="hint">{t('log.undone')}</p>{/if}
      {#if event.private}
        <p class="hint secret">
          {t('log.private')}
          {#if table.isGm && !revealed && (event.type === 'rolled' || event.type === 'tested')}
            <button type="button" class="button quiet" onclick={() => table.send({ type: 'reveal', seq: entry.seq })}>
              {t('log.reveal')}
            </button>
          {/if}
        </p>
      {/if}
    </li>
  {/if}
{/each}

<style>
  li {
    display: flow-root;
    margin: 12px 0;
    padding-left: 10px;
    border-left: 3px solid;
  }
  .heading {
    padding: 0;
    border: 0;
    text-align: center;
  }
  .undone {
    color: var(--dim);
  }
  .undone .title {
    text-decoration: line-through;
  }
  /* Set in, so that a name typed in bold cannot pass for the title of somebody else's line. */
  .words {
    padding-left: 14px;
  }
  .narration {
    font-style: italic;
  }
  .export {
    display: grid;
    float: right;
    clear: right;
    align-items: start;
    justify-items: end;
    width: var(--target);
    height: var(--target);
    margin: 12px 0 0 -16px;
    padding-right: 2px;
    color: var(--dim);
  }
  /* Underlining every modifier would drown the log. */
  li:not(:hover) :global([data-term]) {
    text-decoration: none;
  }
  .secret,
  .secret .button {
    color: var(--secret);
  }
  .secret .button {
    margin-block: -10px;
    text-decoration: underline;
  }
</style>
