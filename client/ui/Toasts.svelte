<script lang="ts">
  import { onMount } from 'svelte';
  import { toasts } from './toasts.svelte.ts';

  const outlet = {};
  onMount(() => {
    toasts.outlets = [...toasts.outlets, outlet];
    return () => (toasts.outlets = toasts.outlets.filter((other) => other !== outlet));
  });
</script>

<div class="outlet" role="alert">
  {#if toasts.current && toasts.outlets.at(-1) === outlet}
    <p class={{ refused: toasts.current.problem }}>{toasts.current.text}</p>
  {/if}
</div>

<style>
  .outlet {
    position: fixed;
    inset: 4px 12px auto;
    z-index: 10;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  p {
    max-width: 480px;
    padding: 12px 16px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 8px 32px #0007;
    font-weight: 500;
  }
  .refused {
    border-color: var(--danger);
  }
</style>
