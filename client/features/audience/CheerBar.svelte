<!-- A spectator's own buttons: a side to pick, and reactions. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { reactions } from '#shared/protocol/audience.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import { useAudience } from './audience.svelte.ts';
  import PickTally from './PickTally.svelte';
  import ReactionCount from './ReactionCount.svelte';
  import { sideName } from './side-name.ts';

  let { hidden }: { hidden: boolean } = $props();
  const table = useTable();
  const audience = useAudience();
  const id = $props.id();

  const disabled = $derived(!table.connection.online || !audience.you);
</script>

{#if !hidden}
  <section class="cheer" aria-label={t('audience.cheer')}>
    {#if audience.picks.open && !audience.you?.muted}
      <div class="picks" role="group" aria-labelledby={id}>
        <span {id} class="hint">{t('audience.pick')}</span>
        <div class="sides">
          {#each audience.picks.sides as { side, count } (side)}
            {const picked = $derived(audience.you?.side === side)}
            <button
              type="button"
              class="button"
              style:--side={sideColour(side)}
              aria-pressed={picked}
              {disabled}
              onclick={() => picked || audience.send({ type: 'pick', side })}
            >
              {#if picked}<Check size={16} />{/if}
              <span class="clip">{sideName(table.fighters, side)}</span>
              <span class="number">{Math.max(count, Number(picked)).toLocaleString(t.locale)}</span>
            </button>
          {/each}
        </div>
      </div>
    {:else}
      <PickTally />
    {/if}
    {#if audience.you?.muted}
      <p class="hint" role="status">{t('refusal.audience-muted')}</p>
    {:else}
      <div class="reactions">
        {#each reactions as reaction (reaction)}
          {const count = $derived(
            Math.max(audience.heard.counts[reaction] ?? 0, audience.tapped.counts[reaction] ?? 0),
          )}
          <button
            type="button"
            class="button"
            title={t(`reaction.${reaction}`)}
            {disabled}
            onclick={() => audience.react(reaction)}
          >
            <ReactionCount {reaction} {count} />
            <span class="visually-hidden">{t(`reaction.${reaction}`)}</span>
          </button>
        {/each}
      </div>
    {/if}
  </section>
{/if}

<style>
  .cheer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 24px;
  }
  .picks {
    display: flex;
    flex: 0 1 460px;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }
  .picks > .hint {
    flex: none;
  }
  .sides {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(104px, 1fr));
    gap: 6px;
    max-height: 120px;
    overflow-y: auto;
  }
  .sides .button {
    padding-inline: 8px;
    color: var(--side);
    font-size: 0.875rem;
    outline-offset: -2px;
  }
  [aria-pressed='true'] {
    border-color: var(--side);
  }
  /* Widths are fixed, so that a count never moves a button from under a finger. */
  .reactions {
    display: grid;
    flex: 0 1 360px;
    grid-template-columns: repeat(5, minmax(var(--target), 1fr));
    gap: 6px;
  }
  .reactions .button {
    position: relative;
    padding: 0;
    overflow: hidden;
  }
  /* Side by side, the reactions keep their place when the picks close. */
  @media (min-width: 1000px), (max-height: 500px) and (orientation: landscape) {
    .cheer {
      flex-wrap: nowrap;
      justify-content: space-between;
    }
    .reactions {
      margin-left: auto;
    }
  }
  @media (max-height: 500px) and (orientation: landscape) {
    .cheer {
      gap: 10px;
    }
    .cheer > :global(.tally) {
      display: none;
    }
    .reactions {
      flex: none;
      grid-template-columns: repeat(5, var(--target));
      gap: 2px;
    }
  }
</style>
