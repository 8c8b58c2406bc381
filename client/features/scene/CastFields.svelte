<!-- A prepared scene's map and NPCs, from the ready-made ones and this browser's library. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { limits } from '#shared/base/limits.ts';
  import type { Examples } from '#shared/encounter/examples.ts';
  import type { Recruit } from '#shared/encounter/model.ts';
  import type { BattleMap } from '#shared/map/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import { storePortraits } from '../editor/store-picture.ts';
  import { withStoredPicture } from '../library/lay-map.ts';
  import { library, recruitOf } from '../library/library.svelte.ts';
  import Thumbnail from '../maps/Thumbnail.svelte';
  import { playersAreSplit, sideAgainst } from '../sheets/recruiting.ts';
  import type { SceneDraft } from './draft.ts';

  let {
    draft,
    examples,
    onchange,
  }: { draft: SceneDraft; examples: Examples; onchange(changes: Partial<SceneDraft>): void } = $props();
  const table = useTable();
  const ruleset = table.rules.id;
  library.refresh();

  interface Offer {
    name: string;
    fighters?: Recruit[];
    map?: BattleMap;
  }

  const maps: Offer[] = $derived([
    ...(table.fight.map ? [{ name: t('scene.map.current'), map: table.fight.map }] : []),
    ...library.on('maps', ruleset).map(({ name, map }) => ({ name, map: map && { ...map, name } })),
    ...examples.readyMaps(t.locale).map((map) => ({ name: map.name ?? '', map })),
  ]);
  const casts: Offer[] = $derived([
    ...library.on('encounters', ruleset),
    ...library.on('npcs', ruleset),
    ...library.on('characters', ruleset),
    ...examples.readyMade(t.locale).map((each) => ({ name: each.name, fighters: [recruitOf(each)] })),
  ]);
  /** Split players will be gathered on side A when the scene is shown. */
  const side = $derived(
    playersAreSplit(table.view)
      ? 'B'
      : sideAgainst(
          table.fighters.flatMap((each) => (table.view.owners[each.id] || each.claimable ? each.side : [])).concat('A'),
        ),
  );

  async function add({ fighters = [], map }: Offer): Promise<void> {
    const [stored, laid] = [
      await storePortraits(table.connection, fighters),
      map && (await withStoredPicture(table, map)),
    ];
    if (!stored || (map && !laid)) return;
    onchange({
      fighters: [...draft.fighters, ...stored.map((each) => ({ ...each, side: each.side ?? side }))],
      ...(laid && { map: laid }),
    });
  }

  function change(index: number, changes: Partial<Recruit>): void {
    onchange({ fighters: draft.fighters.map((each, at) => (at === index ? { ...each, ...changes } : each)) });
  }
</script>

{#snippet offering(label: string, offers: Offer[])}
  <select
    class="input"
    aria-label={label}
    onchange={({ currentTarget: select }) => {
      const offer = offers[select.selectedIndex - 1];
      select.selectedIndex = 0;
      if (offer) void add(offer);
    }}
  >
    <option>{label}…</option>
    {#each offers as { name }, index (index)}<option>{name}</option>{/each}
  </select>
{/snippet}

{#if draft.map}
  <div class="row">
    <span class="thumbnail"><Thumbnail map={draft.map} height="56px" /></span>
    <span class="grow">{draft.map.name ?? t('scene.map')}</span>
    <button
      type="button"
      class="button icon"
      aria-label={t('scene.map.remove')}
      onclick={() => onchange({ map: undefined })}
    >
      <X size={18} />
    </button>
  </div>
{:else}
  {@render offering(t('scene.map.add'), maps)}
{/if}
{#each draft.fighters as { name, copies = 1, hidden = false }, index (index)}
  <fieldset class="panel">
    <legend class="visually-hidden">{name}</legend>
    <div class="row">
      <strong class="grow clip">{name}</strong>
      <NumberField
        label={t('add.copies')}
        hideLabel
        min={1}
        max={limits.listLength}
        bind:value={() => copies, (value) => change(index, { copies: value, squad: value > 1 })}
      />
      <button
        type="button"
        class="button icon quiet"
        aria-label={t('scene.npc.remove', { name })}
        onclick={() => onchange({ fighters: draft.fighters.toSpliced(index, 1) })}
      >
        <X size={18} />
      </button>
    </div>
    <Switch label={t('secret.hidden')} bind:checked={() => hidden, (on) => change(index, { hidden: on })} />
  </fieldset>
{/each}
{@render offering(t('scene.npc.add'), casts)}

<style>
  fieldset {
    padding: 6px 6px 0 12px;
  }
  .row {
    flex-wrap: nowrap;
  }
  .thumbnail {
    width: 84px;
  }
</style>
