<script module lang="ts">
  import type { Blow } from './blows.ts';

  export interface Mark {
    blow: Blow;
    element: Element;
    onStage: boolean;
    /** Where it lands in the window. */
    box: DOMRectReadOnly;
  }
</script>

<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import { boxInSight } from './sight.ts';

  let { mark, onend }: { mark: Mark; onend(): void } = $props();
  const { blow, element, onStage } = $derived(mark);
  let box = $derived(mark.box);
  /** Keeps the figure of a fighter at the window's edge inside it. */
  const inward = $derived(Math.max(0, 30 - box.left) - Math.max(0, box.right + 30 - innerWidth));

  const lifeMs = $derived(blow.fell ? 2200 : 1400);

  $effect(() => {
    const end = setTimeout(onend, lifeMs);
    // The page may move under it, or go to another tab.
    const timer = setInterval(async () => {
      const moved = await boxInSight(element, !onStage);
      if (moved) box = moved;
      else onend();
    }, 400);
    return () => {
      clearTimeout(end);
      clearInterval(timer);
    };
  });
</script>

<!-- The log's live region says the same in words. -->
<div
  class={['blow number', onStage ? 'on-stage' : 'on-fighter', { critical: blow.critical }]}
  style="--width:{box.width}px;--height:{box.height}px;left:{box.x}px;top:{box.y}px;--life:{lifeMs}ms"
  aria-hidden="true"
>
  {#if onStage && blow.fell}
    <p class="clip">{blow.who.name} · {t('out.down')}</p>
  {:else if !onStage && blow.damage > 0}
    <b style:margin-left="{inward * 2}px">−{blow.damage}</b>
  {/if}
</div>

<style>
  .blow {
    --glow: #ff4d42;
    --ink: var(--danger);
    position: fixed;
    z-index: 5;
    width: var(--width);
    height: var(--height);
    pointer-events: none;
    animation: leave var(--life) forwards;
  }
  .critical {
    --glow: var(--amber);
    --ink: var(--move);
  }
  .blow::before,
  .blow::after {
    position: absolute;
    opacity: 0;
  }
  .blow::before {
    content: '';
    inset: 0;
    animation: flash 0.6s ease-out;
  }

  .on-fighter {
    --size: clamp(28px, min(var(--width), var(--height)), 96px);
  }
  .on-fighter::before {
    border-radius: calc(var(--size) / 2);
    background: var(--glow);
    box-shadow: 0 0 18px 4px var(--glow);
  }
  /* A ring of sparks. */
  .on-fighter::after {
    content: '';
    inset: calc(50% - var(--size));
    background: repeating-conic-gradient(var(--glow) 0 5deg, transparent 0 36deg);
    mask-image: radial-gradient(closest-side, transparent 60%, #000 62% 98%, transparent);
    animation: burst 0.55s ease-out;
  }
  b {
    position: absolute;
    z-index: 1;
    inset: calc(50% - 0.5em) -3em auto;
    color: var(--ink);
    font-size: calc(12px + var(--size) * 0.42);
    line-height: 1;
    text-align: center;
    text-shadow:
      2px 2px 1px var(--page),
      -2px 2px 1px var(--page),
      2px -2px 1px var(--page),
      -2px -2px 1px var(--page),
      0 0 8px var(--page);
    animation: rise 1.4s ease-out forwards;
  }
  .critical b {
    font-size: calc(15px + var(--size) * 0.5);
  }

  .on-stage {
    overflow: hidden;
    border-radius: 14px;
  }
  .on-stage::before {
    border-radius: inherit;
    box-shadow: inset 0 0 min(70px, var(--height) / 4) var(--glow);
  }
  /* Rays, which leave the middle clear for the dice. */
  .on-stage.critical::after {
    content: '';
    inset: 0;
    background: repeating-conic-gradient(
      var(--glow) 0 1.5deg,
      transparent 0 11deg,
      var(--glow) 0 11.5deg,
      transparent 0 18deg
    );
    mask-image: radial-gradient(transparent 38%, #000 80%);
    animation: rays 0.9s ease-out;
  }
  p {
    position: absolute;
    z-index: 1;
    inset: auto 0 4%;
    padding: 0.35em 12px;
    border-block: 2px solid var(--glow);
    background: #3d0b0b;
    color: #fff;
    font-size: clamp(1rem, var(--width) / 24, 2.25rem);
    letter-spacing: 0.04em;
    text-align: center;
    text-transform: uppercase;
    animation: drop 0.5s ease-in;
  }

  @keyframes leave {
    75% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
  @keyframes flash {
    from {
      opacity: 0.8;
    }
  }
  @keyframes burst {
    from {
      opacity: 1;
      transform: scale(0.5);
    }
    to {
      transform: scale(1.3);
    }
  }
  @keyframes rays {
    from {
      opacity: 0.9;
    }
    to {
      transform: scale(1.35);
    }
  }
  @keyframes rise {
    from {
      transform: scale(0.4);
    }
    12% {
      transform: translateY(-0.2em) scale(1.35);
    }
    30% {
      transform: translateY(-0.45em);
    }
    to {
      transform: translateY(-1em);
    }
  }
  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-150%) rotate(-4deg);
    }
    55%,
    to {
      opacity: 1;
      transform: none;
    }
    75% {
      transform: translateY(-14%);
    }
  }
</style>
