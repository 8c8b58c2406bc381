<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import Die from '#client/ui/Die.svelte';
  import { sideColour } from '#client/ui/sides.ts';
  import type { Highlight } from './highlight.ts';

  let { rolls }: { rolls: Extract<Highlight, { kind: 'initiative' }>['rolls'] } = $props();
  const room = 12;

  const scoreOf = ({ who, roll }: (typeof rolls)[number]): number[] => [roll.total, ...tieBreaks(who.id)];
  function byScore(a: number[], b: number[]): number {
    const place = a.findIndex((total, index) => total !== b[index]);
    return place < 0 ? b.length - a.length : (b[place] ?? -Infinity) - (a[place] ?? 0);
  }
  const tieBreaks = (id: string): number[] =>
    rolls.flatMap(({ who, tieBreak, roll }) => (tieBreak && who.id === id ? roll.total : []));
  /** As in the order: by total, then by tie-breaks, with the hidden losing ties. */
  const ranked = $derived(
    rolls
      .filter(({ tieBreak }) => !tieBreak)
      .sort((a, b) => Number(Boolean(a.roll.secret)) - Number(Boolean(b.roll.secret)))
      .sort((a, b) => byScore(scoreOf(a), scoreOf(b))),
  );
</script>

<p class="eyebrow">{t('term.initiative')}</p>
<ul>
  {#each ranked.slice(0, room) as { who, roll, squad }, index (index)}
    <li>
      <span class="throw" style:color={sideColour(who.side)}>
        {#each roll.dice as [sides, face], at (at)}<Die {sides} {face} />{/each}
        <span class="number">{roll.total}</span>
      </span>
      <strong>{squad ? t('stage.squad', { name: who.name }) : who.name}</strong>
      {#if tieBreaks(who.id).length > 0}<span class="hint">
          {t('stage.tieBreak', { totals: tieBreaks(who.id).join(', ') })}
        </span>{/if}
    </li>
  {/each}
</ul>
{#if ranked.length > room}<p class="hint">{t('stage.more')}</p>{/if}

<style>
  ul {
    --die-size: clamp(36px, 8cqi, 64px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px clamp(18px, 5cqi, 44px);
  }
  li {
    display: grid;
    align-content: flex-start;
    gap: 2px;
  }
  .throw {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    font-size: clamp(1.75rem, 6.5cqi, 3.25rem);
  }
</style>
