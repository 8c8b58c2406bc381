<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import FighterName from '../fighters/FighterName.svelte';
  import HealthBar from '../fighters/HealthBar.svelte';
  import { conditionSummary, vitalsOf } from '../fighters/status.ts';
  import { openFighter } from './open.ts';

  const table = useTable();

  const duel = $derived(table.fighters.length <= 2);
  /** A duel's fighters keep the places that they have on the stage. */
  const shown = $derived(duel ? table.fighters.toSorted((a, b) => a.side.localeCompare(b.side)) : table.fighters);
  const acting = $derived(table.fight.phase === 'fighting' && (table.fight.turn?.fighter ?? table.fight.marker));
  const place = $derived(shown.findIndex(({ id }) => id === acting));

  /** A fighter's width in pixels. Six fit on the smallest phone, and part of a seventh shows that there are more. */
  const slot = 54;
  /** Of an army, only those in sight and a few to each side are drawn. Padding stands for the rest. */
  const margin = 4;
  let scrolled = $state(0);
  let width = $state(innerWidth);
  const room = $derived(Math.ceil(width / slot) + 2 * margin);
  const first = $derived(Math.max(0, Math.min(shown.length - room, Math.floor(scrolled / slot) - margin)));
  const drawn = $derived(shown.slice(first, first + room));

  /** Scrolls the strip alone, and never the page. */
  function centreActing(strip: HTMLElement): void {
    if (place < 0 || duel) return;
    strip.scrollLeft = (place + 0.5) * slot - strip.clientWidth / 2;
    scrolled = strip.scrollLeft;
  }
</script>

{#if shown.length > 0}
  <ul
    class={['strip', duel ? 'duel' : 'crowd']}
    style:--slot="{slot}px"
    aria-label={t('order.fighters')}
    bind:clientWidth={width}
    onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollLeft)}
    {@attach centreActing}
  >
    {#each drawn as fighter, index (fighter.id)}
      {const vitals = $derived(vitalsOf(table.rules, fighter))}
      {const own = $derived(table.owns(fighter.id))}
      {const states = $derived(
        fighter.out
          ? t(`out.${fighter.out}`)
          : fighter.conditions.map((condition) => conditionSummary(table.fight, condition).name).join(' · '),
      )}
      <li
        aria-current={fighter.id === acting}
        aria-posinset={first + index + 1}
        aria-setsize={shown.length}
        style:padding-left="{index === 0 ? first * slot : 0}px"
        style:padding-right="{index === room - 1 ? (shown.length - first - room) * slot : 0}px"
      >
        <button
          type="button"
          class={{ own, out: fighter.out }}
          data-blows={fighter.id}
          onclick={() => openFighter(fighter.id)}
        >
          <Avatar {fighter} />
          <strong class="clip"><FighterName name={fighter.name} own={own && duel} /></strong>
          <HealthBar {vitals} side={fighter.side} />
          <span class={duel ? 'hint figures' : 'visually-hidden'}>
            {own && !duel ? t('fighter.you', { name: '' }) : ''}
            {vitals.text}
          </span>
          {#if states}<span class="hint states">{states}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex: none;
    margin-block: -6px;
  }
  button {
    position: relative;
    display: grid;
    width: 100%;
    min-height: var(--target);
    padding: 4px 0;
    outline-offset: -2px;
  }
  strong {
    grid-area: name;
  }
  button :global(.avatar) {
    grid-area: emblem;
  }
  button :global(.bar) {
    grid-area: bar;
  }
  .out {
    color: var(--dim);
  }
  [aria-current='true'] {
    --avatar-tone: var(--move);
  }
  [aria-current='true'] strong {
    color: var(--move);
  }
  /* A second ring, so that colour is not the only sign. */
  [aria-current='true'] :global(.avatar) {
    box-shadow:
      0 0 0 1.5px var(--page),
      0 0 0 3px var(--move);
  }

  .crowd {
    --avatar-size: 34px;
    --bar-height: 4px;
    margin-inline: -8px;
    overflow-x: auto;
    overflow-anchor: none;
    scrollbar-width: none;
  }
  .crowd li {
    box-sizing: content-box;
    flex: 1 0 var(--slot);
    min-width: 0;
  }
  .crowd button {
    grid-template: 'emblem' 38px 'bar' 6px 'name' 15px / minmax(0, 1fr);
    justify-items: center;
    padding-inline: 1px;
  }
  .crowd button :global(.bar) {
    width: 42px;
  }
  .crowd button :global(.boxed) {
    mask-image: none;
  }
  .crowd strong {
    max-width: 100%;
    font-size: 0.6875rem;
    font-weight: 500;
  }
  /* The emblem has a copy's number, which here would run into the next name. */
  .crowd strong :global(.end) {
    position: absolute;
    left: 0;
    clip-path: inset(50%);
  }
  .crowd [aria-current='true'] strong {
    font-weight: 700;
  }
  .crowd .own strong {
    border-bottom: 1px solid;
  }
  /* Conditions shrink to a dot. Their names are read aloud, and are a tap away. */
  .crowd .states {
    position: absolute;
    top: 3px;
    left: calc(50% + 8px);
    width: 12px;
    height: 12px;
    overflow: hidden;
    border: 2px solid var(--page);
    border-radius: 50%;
    background: var(--text);
    text-indent: 12px;
    white-space: nowrap;
  }
  .crowd .out .states {
    clip-path: inset(50%);
  }

  .duel {
    --avatar-size: 40px;
    --bar-height: 8px;
    gap: 14px;
  }
  .duel li {
    flex: 1 1 0;
    min-width: 0;
  }
  .duel button {
    grid-template: 'emblem name' 'emblem bar' 'emblem figures' 'states states' / auto minmax(0, 1fr);
    align-items: center;
    gap: 1px 8px;
    line-height: 1.25;
  }
  .figures {
    grid-area: figures;
  }
  .duel .states {
    grid-area: states;
  }
  .duel li + li button {
    --bar-origin: right;
    grid-template: 'name emblem' 'bar emblem' 'figures emblem' 'states states' / minmax(0, 1fr) auto;
    text-align: right;
  }
</style>
