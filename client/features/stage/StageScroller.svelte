<script lang="ts">
  import Guarded from '#client/ui/Guarded.svelte';
  import Stage from './Stage.svelte';
</script>

<!-- The stage gives way and scrolls, so that the decision stays under the thumb. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="panel" tabindex="0"><Guarded><Stage /></Guarded></div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 110px;
    overflow-y: auto;
    outline-offset: -2px;
    /* A glow along the bottom edge says that there is more; the first layer covers it at the end. */
    background:
      linear-gradient(transparent, var(--panel) 50%) bottom / 100% 36px no-repeat local,
      linear-gradient(transparent, var(--line)) bottom / 100% 14px no-repeat scroll,
      radial-gradient(ellipse at top, var(--raised), var(--panel) 65%);
  }
  div > :global(.panel) {
    border: 0;
    background: none;
  }
</style>
