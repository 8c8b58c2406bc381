<script lang="ts">
  import type { TableCard } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Spans from '#client/ui/Spans.svelte';
  import AnnulButton from './AnnulButton.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { agoText, outcomeText } from './phrases.ts';
  import TableLink from './TableLink.svelte';

  let { table, brief = false }: { table: TableCard; brief?: boolean } = $props();
  const community = useCommunity();
  const { sides = [], result, name } = $derived(table);
  const [first, second] = $derived((result?.winner === 1 ? sides.toReversed() : sides).map((side) => side.name));
  const isPlain = $derived(brief && !result?.annulled);
</script>

{#if result}
  <li class="tappable">
    <p class="grow">
      <span class={{ annulled: result.annulled }}>
        <Spans spans={t.spans(result.winner === null ? 'news.drawn' : 'community.result.won', { first, second })} />
      </span>
      <span class="hint">{agoText(result.at, community.front.now)}{isPlain ? '' : ` · ${outcomeText(table)}`}</span>
    </p>
    {#if !brief}<AnnulButton {table} />{/if}
    <TableLink {table} class="hint" aria-label="{t('community.replay')}: {name}">{t('community.replay')}</TableLink>
  </li>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: var(--target);
  }
  .annulled {
    text-decoration: line-through;
  }
</style>
