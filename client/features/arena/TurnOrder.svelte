<script lang="ts">
  import { standing } from '#shared/encounter/fighters.ts';
  import type { FightView } from '#shared/encounter/model.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import FighterName from '../fighters/FighterName.svelte';

  let { fight }: { fight: FightView } = $props();
  const room = 8;

  const fighters = $derived(standing(fight));
  /** From whoever acts now, so that what comes next is never out of sight. */
  const shown = $derived.by(() => {
    const from = Math.max(
      0,
      fighters.findIndex(({ id }) => id === fight.marker),
    );
    return [...fighters.slice(from), ...fighters.slice(0, from)].slice(0, room);
  });
</script>

<ol class="row" aria-label={t('order.title')}>
  {#each shown as { id, name, side, initiative } (id)}
    <li class="chip" aria-current={id === fight.marker}>
      <span class="number" style:color={sideColour(side)}>{initiative ?? '•'}</span>
      <FighterName {name} />
    </li>
  {/each}
  {#if fighters.length > room}<li class="hint">+{fighters.length - room}</li>{/if}
</ol>

<style>
  ol {
    justify-content: center;
    gap: 4px;
  }
  li {
    display: flex;
    gap: 0.35em;
    max-width: 11em;
    white-space: nowrap;
  }
  [aria-current='true'] {
    border-color: var(--move);
    color: var(--move);
    font-weight: 700;
  }
  /* One line, which fades where it runs out of room. */
  @container arena (max-width: 640px) {
    ol {
      flex: 1 1 0;
      flex-wrap: nowrap;
      justify-content: start;
      overflow: hidden;
      mask: linear-gradient(90deg, #000 88%, transparent);
    }
    li {
      flex: none;
    }
  }
</style>
