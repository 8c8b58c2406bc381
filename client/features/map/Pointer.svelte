<!-- The square that someone has just pointed at. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Pointed } from '#shared/protocol/messages.ts';
  import type { Camera } from './camera.svelte.ts';

  let { pointed, name, camera }: { pointed: Pointed; name: string; camera: Camera } = $props();

  $effect(() => {
    const { at } = pointed;
    untrack(() => camera.following && camera.reveal([at]));
  });
</script>

<div data-pointed style:transform="translate({pointed.at[0] * 100}%, {pointed.at[1] * 100}%)"><span>{name}</span></div>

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
  @keyframes close-in {
    from {
      opacity: 0;
      transform: scale(2.6);
    }
  }
</style>
