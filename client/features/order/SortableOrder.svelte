<script lang="ts">
  import Grip from '@lucide/svelte/icons/grip-vertical';
  import { tick } from 'svelte';
  import { fromAction } from 'svelte/attachments';
  import type { DndEvent } from 'svelte-dnd-action';
  import { sameJson } from '#shared/base/json.ts';
  import type { FighterId } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import type { NearRows } from '#client/ui/near-rows.svelte.ts';
  import OrderRow from './OrderRow.svelte';

  type Item = { id: FighterId; fighter: FighterId };

  let { near }: { near: NearRows } = $props();
  const table = useTable();
  /** The order under the GM's hand, shown until the server's replaces it. */
  let moving = $state.raw<Item[]>();
  let dragging = $state.raw<typeof import('./dragging.ts')>();
  const { order } = $derived(table.fight);
  const items = $derived(moving ?? order.map((id) => ({ id, fighter: id })));

  async function reorder(moved: Item[]): Promise<void> {
    moving = moved;
    const wanted = moved.map(({ fighter }) => fighter);
    if (!sameJson(wanted, order)) await table.send({ type: 'reorder', order: wanted });
    if (moving === moved) moving = undefined;
  }

  /** Listens on the way down, to get ahead of the library's own English-only keyboard mode. */
  async function moveByKey(event: KeyboardEvent & { currentTarget: HTMLElement }, item: Item): Promise<void> {
    const { currentTarget: grip, key } = event;
    if (key === 'Enter' || key === ' ') event.stopPropagation();
    if (key !== 'ArrowUp' && key !== 'ArrowDown') return;
    event.preventDefault();
    const from = items.indexOf(item);
    const to = from + (key === 'ArrowUp' ? -1 : 1);
    if (!items[to]) return;
    void reorder(items.toSpliced(from, 1).toSpliced(to, 0, item));
    await tick();
    grip.querySelector<HTMLElement>('[role=button]')?.focus();
  }

  // A card that is moved in the page loses the focus, also when it is another GM who moved it.
  $effect.pre(() => {
    void items;
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement) || !focused.closest('[data-row]')) return;
    void tick().then(() => document.activeElement === document.body && focused.focus({ preventScroll: true }));
  });

  const drags = {
    onconsider: ({ detail }: CustomEvent<DndEvent<Item>>) => (moving = detail.items),
    onfinalize: ({ detail }: CustomEvent<DndEvent<Item>>) => reorder(detail.items),
  };
  const zone = $derived(
    dragging &&
      fromAction(dragging.dragHandleZone<Item>, () => ({
        items,
        dropTargetStyle: {},
        autoAriaDisabled: true,
        zoneTabIndex: -1,
        zoneItemTabIndex: -1,
      })),
  );
  const handleGrip = $derived(dragging && fromAction(dragging.dragHandle));

  /** If it does not load, the arrow keys still move a card. */
  function loadDragging(): void {
    import('./dragging.ts').then((loaded) => (dragging = loaded)).catch(() => undefined);
  }

  // The library is large, so it waits for a mouse to come near. A finger gives no such warning.
  if (matchMedia('(any-pointer: coarse)').matches) loadDragging();
</script>

<ol onpointerenter={loadDragging} {@attach zone} {...drags}>
  {#each items as item, index (item.id)}
    <OrderRow id={item.fighter} {index} {near}>
      {#snippet handle()}
        <span onkeydowncapture={(event) => moveByKey(event, item)}>
          <span
            class="grip"
            role="button"
            tabindex="0"
            aria-label={t('order.move', { name: table.nameOf(item.fighter), place: index + 1 })}
            {@attach handleGrip}
          >
            <Grip size={18} />
          </span>
        </span>
      {/snippet}
    </OrderRow>
  {/each}
</ol>

<style>
  .grip {
    display: grid;
    place-items: center;
    width: 40px;
    height: var(--target);
    margin-inline: -12px -10px;
    color: var(--dim);
    outline-offset: -3px;
    touch-action: none;
  }
</style>
