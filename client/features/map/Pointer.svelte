<!-- The square that someone has just pointed at. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Pointed } from '#shared/protocol/messages.ts';
  import type { Camera } from './camera.svelte.ts';

  interface Props {
    pointed: Pointed;
    name: string;
    camera: Camera;
    /** False while the viewer is choosing something, when the map must not slide from under their finger. */
    mayMove: boolean;
  }

  let { pointed, name, camera, mayMove }: Props = $props();

  const [x, y] = $derived(camera.nearestInView(pointed.at));
  const [across, down] = $derived([pointed.at[0] - x, pointed.at[1] - y]);
  /** Out of view, it waits at the edge and says which way to look. */
  const isAway = $derived(Math.max(Math.abs(across), Math.abs(down)) > 0.5);
  const [left, top] = $derived(isAway ? [x, y] : pointed.at);

  $effect(() => {
    const { at } = pointed;
    untrack(() => mayMove && camera.following && camera.reveal([at]));
  });
</script>

<div
  class={{ away: isAway, east: across > 0, west: across < 0 }}
  data-pointed
  style:transform="translate({left * 100}%, {top * 100}%)"
>
  <span>
    {name}{#if isAway}<i style:rotate="{Math.atan2(down, across)}rad">→</i>{/if}
  </span>
</div>

<style>
  div {
    position: absolute;
    z-index: 5;
    top: 0;
    left: 0;
    width: var(--square);
    height: var(--square);
  }
  div::before {
    content: '';
    position: absolute;
    inset: -4px;
    border: 3px solid var(--text);
    border-radius: 50%;
    animation: close-in 0.8s ease-out 3;
  }
  span {
    position: absolute;
    bottom: calc(100% + 6px);
    left: 50%;
    padding: 2px 9px;
    border-radius: 12px;
    background: var(--text);
    color: var(--page);
    font-size: 0.75rem;
    font-weight: 700;
    white-space: nowrap;
    transform: translateX(-50%);
  }
  .away::before {
    content: none;
  }
  .away span {
    bottom: 25%;
  }
  .away.east span {
    left: 90%;
    transform: translateX(-100%);
  }
  .away.west span {
    left: 10%;
    transform: none;
  }
  i {
    display: inline-block;
    margin-left: 4px;
    font-style: normal;
  }
  @keyframes close-in {
    from {
      opacity: 0;
      transform: scale(2.6);
    }
  }
</style>
