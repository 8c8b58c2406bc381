<script lang="ts">
  import Wall from '@lucide/svelte/icons/brick-wall';
  import Door from '@lucide/svelte/icons/door-closed';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Move from '@lucide/svelte/icons/move';
  import Crate from '@lucide/svelte/icons/package';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Gap from '@lucide/svelte/icons/waves';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';
  import { entryAt, leadingEvent } from '../log/action.ts';
  import type { Tools } from './tools.svelte.ts';

  let { tools, onmaps }: { tools: Tools; onmaps(): void } = $props();
  const table = useTable();
  const brushes = [
    ['wall', Wall],
    ['door', Door],
    ['cover', Crate],
    ['gap', Gap],
    ['floor', Eraser],
    ['fighters', Move],
  ] as const;

  /** From here only the map's own changes are undone, since nothing else is in sight. */
  const action = $derived.by(() => {
    const seq = table.view.gm?.undo;
    const type = leadingEvent(entryAt(table.connection.log, seq))?.type;
    return type === 'mapChanged' || type === 'placed' ? seq : undefined;
  });

  const hint = $derived.by(() => {
    if (!table.connection.online) return 'map.brush.offline';
    if (tools.brush === 'fighters') return 'map.place.pick';
    return tools.brush === 'door' ? 'map.brush.door.hint' : 'map.brush.hint';
  });
</script>

<div class="panel row">
  <div class="brushes" role="group" aria-label={t('map.brush')}>
    {#each brushes as [brush, Icon] (brush)}
      <button type="button" class="button" aria-pressed={tools.brush === brush} onclick={() => tools.pick(brush)}>
        <Icon size={18} />{t(`map.brush.${brush}`)}
      </button>
    {/each}
  </div>
  <div class="row rest">
    <button
      type="button"
      class="button icon"
      aria-label={t('map.undo')}
      title={t('map.undo')}
      aria-disabled={action ? undefined : true}
      onclick={() => (action ? table.send({ type: 'undo', action }) : toastRefusal({ code: 'nothing-to-undo' }))}
    >
      <Undo size={20} />
    </button>
    <button type="button" class="button grow" onclick={onmaps}>{t('menu.map')}</button>
    <button type="button" class="button grow" onclick={() => tools.use('play')}>{t('map.done')}</button>
  </div>
  <!-- On a phone the map covers the page's own notice. -->
  <p class={['hint', { offline: !table.connection.online }]}>{t(hint)}</p>
</div>

<style>
  .panel {
    gap: 4px 8px;
    padding: 4px;
  }
  .brushes {
    display: flex;
    flex: 3 1 320px;
    gap: 2px;
  }
  .brushes .button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    padding: 2px;
    font-size: 0.6875rem;
  }
  .brushes [aria-pressed='true'] {
    border-color: var(--text);
    box-shadow: inset 0 0 0 1px var(--text);
  }
  .rest {
    flex: 1 1 240px;
    gap: 4px;
  }
  p {
    width: 100%;
    text-align: center;
  }
  .offline {
    color: var(--danger);
  }
</style>
