<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Redo from '@lucide/svelte/icons/redo-2';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen, openDialog } from '#client/ui/dialogs.svelte.ts';
  import { actionText, firstEventOf } from '../log/action.ts';
  import { ignoreDoubleClicks } from '../prompt/attachments.ts';
  import OptionButton from '../prompt/OptionButton.svelte';

  const table = useTable();

  const undo = $derived(table.view.gm?.undo);
  const redo = $derived(table.view.gm?.redo);
  const prompt = $derived(table.fight.prompts[0]);
  const { log } = table.connection;

  /** A run of undos can reach back to before the fight, where it would take away a sheet that a player wrote. */
  function undoLatest(): void {
    const first = firstEventOf(log, undo);
    const command = { type: 'undo', action: undo ?? 0 } as const;
    if (first?.type !== 'fighterAdded' || !table.view.owners[first.who.id]) void table.send(command);
    else void confirmThen(t('gm.undo'), t('gm.undo.warning', { name: first.who.name }), () => table.send(command));
  }
</script>

<div class="bar">
  <span title={actionText(log, undo)}>
    <OptionButton label={t('gm.undo')} barred={undo ? undefined : 'nothing-to-undo'} onchoose={undoLatest} />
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
