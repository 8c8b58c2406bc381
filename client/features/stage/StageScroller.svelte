<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import Guarded from '#client/ui/Guarded.svelte';
  import { currentHighlight } from './highlight.ts';
  import Stage from './Stage.svelte';

  const table = useTable();
  const shown = $derived([currentHighlight(table)].find((highlight) => highlight?.kind === 'exchange'));
  const narrated = $derived([shown?.attack.text, shown?.defence?.text, shown?.closing].some(Boolean));
  let windowHeight = $state(0);
  let stageHeight = $state(0);
  /** A forum post cannot be read through the few lines that a phone leaves for the stage. */
  const cramped = $derived(narrated && stageHeight > windowHeight + 24);
</script>

<!-- The stage gives way and scrolls, so that the decision stays under the thumb. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class={['panel window', { long: stageHeight > windowHeight }]} tabindex="0" bind:clientHeight={windowHeight}>
  <div class="whole" bind:clientHeight={stageHeight}><Guarded><Stage /></Guarded></div>
</div>
{#if cramped}
  <button type="button" class="hint thin-link" onclick={() => openDialog(() => import('./StageDialog.svelte'), {})}>
    {t('stage.read')}
  </button>
{/if}

<style>
  .window {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 110px;
    overflow-y: auto;
    outline-offset: -2px;
    background: var(--backdrop);
  }
  .long {
    /* A glow along the bottom edge says that there is more; the first layer covers it at the end. */
    background:
      linear-gradient(transparent, var(--panel) 50%) bottom / 100% 36px no-repeat local,
      linear-gradient(transparent, var(--line)) bottom / 100% 14px no-repeat scroll,
      var(--backdrop);
  }
  .whole {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
  }
  .whole > :global(.panel) {
    border: 0;
    background: none;
  }
</style>
