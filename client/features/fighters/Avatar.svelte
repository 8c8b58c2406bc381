<script lang="ts">
  import { splitNumber } from '#shared/base/names.ts';
  import type { Character, FighterView } from '#shared/encounter/model.ts';
  import { pictureOf } from '#client/connection/portraits.ts';
  import { hasTable, useTable } from '#client/connection/table.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import { emblemOf } from './emblems.ts';

  type Shown = Omit<Character, 'sheet'> & Partial<Pick<FighterView, 'id' | 'side' | 'out' | 'hidden'>>;

  /** `--avatar-size` sets its size, and `--avatar-tone` replaces the fighter's colour. */
  let { fighter }: { fighter: Shown } = $props();
  const table = hasTable() ? useTable() : undefined;
  /** Away from a table, only a community's characters have ids. */
  const inCommunity = $derived(!table || Boolean(table.view.home));

  const portrait = $derived(fighter.portrait);
</script>

<span
  class={['avatar', fighter.out, { own: fighter.colour, out: fighter.out, hidden: fighter.hidden }]}
  style:--colour={fighter.colour ?? sideColour(fighter.side)}
  style:--emblem={emblemOf(fighter, inCommunity)}
  data-copy={splitNumber(fighter.name)[1] || undefined}
  aria-hidden="true"
>
  {#if portrait}
    {#await pictureOf(table?.connection, portrait) then src}
      {#if src}<img {src} alt="" draggable="false" />{/if}
    {/await}
  {/if}
</span>

<style>
  .avatar {
    --emblems: 52;
    --size: var(--avatar-size, 38px);
    --tone: var(--avatar-tone, var(--colour));
    position: relative;
    display: grid;
    flex: none;
    width: var(--size);
    height: var(--size);
    border: max(2px, var(--size) / 28) solid var(--tone);
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone) 16%, var(--panel));
    color: var(--tone);
  }
  .avatar::before,
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 50%;
  }
  /* One sheet of icons as a mask costs no script, and no element for each fighter. */
  .avatar::before {
    content: '';
    background: currentColor;
    mask-image: url('../../styles/art/emblems.svg');
    mask-position: calc(var(--emblem) * 100% / (var(--emblems) - 1)) 0;
    mask-size: calc(var(--emblems) * 100%) 100%;
  }
  img {
    background: var(--panel);
    object-fit: cover;
  }
  [data-copy]::after {
    content: attr(data-copy);
    position: absolute;
    /* On a small token it moves outwards, to leave the emblem's middle in sight. */
    right: min(-5px, var(--size) / 2 - 1.6em);
    bottom: min(-3px, var(--size) / 2 - 1.4em);
    min-width: 1.35em;
    padding: 0 0.2em;
    border-radius: 1em;
    background: var(--text);
    color: var(--page);
    font: 700 max(10px, var(--size) / 4) / 1.35 var(--font-display);
    text-align: center;
    white-space: nowrap;
  }
  /* A colour of the player's choosing may not stand out from its own tint. */
  .own {
    color: var(--text);
  }
  .hidden {
    border-style: dashed;
  }
  .out {
    --tone: var(--edge);
    color: var(--edge);
  }
  .out img {
    filter: grayscale(1);
  }
  /* The fallen lie on their side, struck through. */
  .down {
    background: linear-gradient(135deg, var(--panel) 46%, var(--danger) 47% 53%, var(--panel) 54%);
  }
  .down::before,
  .down img {
    opacity: 0.6;
    transform: rotate(90deg);
  }
  @media (forced-colors: active) {
    .avatar::before {
      background: CanvasText;
    }
  }
</style>
