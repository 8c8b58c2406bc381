<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isUnderWay } from '#shared/encounter/turns.ts';
  import type { CommandInput } from '#shared/table/commands/schemas.ts';
  import type { PreparedScene } from '#shared/table/scenes.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import SceneForm from './SceneForm.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  const { scene } = $derived(table.view);
  const prepared = $derived(table.view.gm?.prepared ?? []);
  /** With nothing to choose from, the form is all that there is. */
  const startsEmpty = !table.view.scene && !table.view.gm?.prepared;
  let editing = $state.raw<'new' | 'shown' | PreparedScene | undefined>(startsEmpty ? 'new' : undefined);
  const underWay = $derived(isUnderWay(table.fight));

  const sendAndClose = async (command: CommandInput): Promise<unknown> => (await table.send(command)) && onclose();

  function castOf({ map, fighters }: PreparedScene): string {
    const count = fighters.reduce((all, { copies = 1 }) => all + copies, 0);
    return [map && (map.name ?? t('scene.map')), count > 0 && t('scene.npcs', { count })].filter(Boolean).join(' · ');
  }

  const discard = ({ id, title }: PreparedScene): Promise<void> =>
    confirmThen(
      t('scene.discard', { title }),
      t('scene.discard.warning'),
      () => void table.send({ type: 'discardScene', scene: id }),
    );
</script>

<Dialog title={t('scenes.open')} {onclose}>
  {#if scene}
    <div class="row">
      <p class="grow"><span class="label">{t('scene.shown')}</span><strong>{scene.title}</strong></p>
      <button type="button" class="button icon" aria-label={t('scene.edit')} onclick={() => (editing = 'shown')}>
        <Pencil size={18} />
      </button>
      <button type="button" class="button" onclick={() => sendAndClose({ type: 'endScene' })}>{t('scene.end')}</button>
    </div>
  {/if}
  {#if prepared.length > 0}
    <h3 class="eyebrow">{t('scene.prepared')}</h3>
    <ul class="stack tight">
      {#each prepared as each (each.id)}
        {const { id, title } = $derived(each)}
        <li class="row">
          <p class="grow"><strong>{title}</strong> <span class="hint">{castOf(each)}</span></p>
          <button
            type="button"
            class="button icon quiet"
            aria-label={t('scene.discard', { title })}
            onclick={() => discard(each)}
          >
            <Trash size={18} />
          </button>
          <button
            type="button"
            class="button icon quiet"
            aria-label="{t('scene.edit')}: {title}"
            onclick={() => (editing = each)}
          >
            <Pencil size={18} />
          </button>
          <button
            type="button"
            class="button"
            disabled={scene?.from === id || underWay}
            aria-label="{t('scene.show')}: {title}"
            onclick={() => sendAndClose({ type: 'showScene', scene: id })}
          >
            {t('scene.show')}
          </button>
        </li>
      {/each}
    </ul>
    <p class="hint">
      {t(underWay ? 'scene.afterFight' : table.fight.phase === 'over' ? 'scene.show.clears' : 'scene.show.hint')}
    </p>
  {/if}
  {#snippet footer()}<button type="button" class="button primary" onclick={() => (editing = 'new')}>
      {t('scene.new')}
    </button>{/snippet}
</Dialog>

{#if editing}<SceneForm {editing} onshown={onclose} onclose={() => (editing = undefined)} />{/if}

<style>
  .row {
    flex-wrap: nowrap;
    gap: 4px;
  }
  .hint {
    display: block;
  }
</style>
