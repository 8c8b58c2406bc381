<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Redo from '@lucide/svelte/icons/redo-2';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import { holdOnChange } from '#client/ui/taps.ts';
  import OptionButton from '../prompt/OptionButton.svelte';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';
  import UndoButton from './UndoButton.svelte';

  const table = useTable();

  const undo = $derived(table.view.gm?.undo);
  const redo = $derived(table.view.gm?.redo);
  const prompt = $derived(table.fight.prompts[0]);
  const meaning = $derived(`${undo} ${redo} ${prompt?.number}`);

  /** Only an open turn can be skipped without something else being lost. */
  function skip(): void {
    if (prompt?.kind === 'turn') void table.answer(prompt, { type: 'skip' });
    else if (prompt) void openDialog(() => import('./SkipDialog.svelte'), { prompt });
  }
</script>

{#if table.allows('undo')}
  <div class="bar" {@attach holdOnChange(() => meaning)}>
    <UndoButton />
    <!-- Redo keeps its place, so that Undo never moves from under a finger. -->
    <div class="others">
      <button
        type="button"
        class="button icon"
        aria-label={t('gm.redo')}
        title={t('gm.redo')}
        aria-disabled={redo ? undefined : true}
        onclick={() => (redo ? table.send({ type: 'redo', undo: redo }) : toastRefusal({ code: 'nothing-to-redo' }))}
      >
        <Redo size={20} />
      </button>
      <span>
        <OptionButton
          label={t(prompt && prompt.kind !== 'turn' ? 'gm.skip.ask' : 'gm.skip')}
          barred={prompt ? undefined : 'no-fight'}
          onchoose={skip}
        />
      </span>
      <button
        type="button"
        class="button icon"
        aria-label={t('gm.more')}
        onclick={() => openDialog(() => import('./FightDialog.svelte'), {})}
      >
        <Ellipsis size={20} />
      </button>
    </div>
  </div>
{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    white-space: nowrap;
  }
  .others {
    display: flex;
    flex: auto;
    gap: 6px;
  }
  span {
    display: grid;
    flex: auto;
    width: 100px;
  }
  span :global(.button) {
    padding-inline: 6px;
  }
</style>
