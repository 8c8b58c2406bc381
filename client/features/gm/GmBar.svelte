<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Redo from '@lucide/svelte/icons/redo-2';
  import { lineFor } from '#shared/text/lines.ts';
  import { plain } from '#shared/text/translator.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import { ignoreDoubleClicks } from '../prompt/attachments.ts';
  import OptionButton from '../prompt/OptionButton.svelte';

  const table = useTable();

  const undo = $derived(table.view.gm?.undo);
  const redo = $derived(table.view.gm?.redo);
  const prompt = $derived(table.fight.prompts[0]);
  const undoable = $derived(table.connection.log.entries.findLast(({ seq }) => seq === undo)?.events[0]);
</script>

<div class="bar">
  <span title={undoable && plain(lineFor(t, undoable).title)}>
    <OptionButton
      label={t('gm.undo')}
      barred={undo ? undefined : 'nothing-to-undo'}
      onchoose={() => undo && table.send({ type: 'undo', action: undo })}
    />
  </span>
  {#if redo}
    <button
      type="button"
      class="button icon"
      aria-label={t('gm.redo')}
      title={t('gm.redo')}
      onclick={() => table.send({ type: 'redo', undo: redo })}
    >
      <Redo size={20} />
    </button>
  {/if}
  <span {@attach ignoreDoubleClicks}>
    <OptionButton
      label={t('gm.skip')}
      barred={prompt ? undefined : 'no-fight'}
      onchoose={() => prompt && table.answer(prompt, { type: 'skip' })}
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

<style>
  .bar {
    display: flex;
    gap: 6px;
    white-space: nowrap;
  }
  span {
    display: grid;
    flex: auto;
  }
  span :global(.button) {
    padding-inline: 6px;
  }
</style>
