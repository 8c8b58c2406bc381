<!-- The table's map as it is now, with the tools of whoever is seated. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Pointing from '@lucide/svelte/icons/pointer';
  import Ruler from '@lucide/svelte/icons/ruler';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { personText } from '#shared/text/phrases.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { holdOnChange } from '#client/ui/taps.ts';
  import { currentHighlight } from '../stage/highlight.ts';
  import { reachPendingAttack } from '../stage/reach-pending.svelte.ts';
  import BrushBar from './BrushBar.svelte';
  import { bearingText } from './describe.ts';
  import { wanted } from './load.svelte.ts';
  import MapStage from './MapStage.svelte';
  import Pointer from './Pointer.svelte';
  import { Tools } from './tools.svelte.ts';
  import { current } from './turn-plan.svelte.ts';

  let { bare = false, onmaps }: { bare?: boolean; onmaps(): void } = $props();
  const table = useTable();
  const { connection } = table;
  const tools = new Tools(table);
  reachPendingAttack(table);

  const { fight, isGm, isSeated } = $derived(table);
  const { tool, held, isBusy } = $derived(tools);
  const highlight = $derived(currentHighlight(table));
  const turn = $derived(isBusy ? undefined : current.plan);
  const plan = $derived.by(() => {
    if (turn?.isUnderWay) return { drawing: turn.drawing, squares: turn.squares };
    return tools.drawing && { drawing: tools.drawing, squares: [], lit: held?.id, editing: tool === 'edit' };
  });
  const showsReach = $derived(
    turn && turn.choice?.kind !== 'aim' && (turn.isUnderWay || table.isMine(turn.answering.prompt)),
  );
  const reach = $derived(showsReach ? turn?.walks?.reach : undefined);
  const short = new MediaQuery('max-height: 700px');
  /** A defence or a verdict leaves a short screen so little of the map that the tools would hide the fighters. */
  const isCramped = $derived(
    short.current && fight.prompts.some((each) => each.exchange !== undefined && table.isMine(each)),
  );
  const buttons = $derived([
    ['ruler', Ruler],
    ['point', Pointing],
    ...(isGm ? [['edit', Pencil] as const] : []),
  ] as const);

  const pointer = $derived(personText(t, table.view.seats[connection.pointed?.seat ?? '']?.name));
  const note = $derived.by(() => {
    if (held) return t('map.place.where', { name: held.name });
    if (tool === 'ruler') return tools.reading ?? t('map.ruler.hint');
    if (tool === 'point') return t('map.point.hint');
    // A roll before the fight matters more than this hint.
    if (fight.phase !== 'setup' || highlight) return undefined;
    return isGm ? t('map.place.pick') : table.own.length > 0 ? t('map.place.own') : undefined;
  });

  $effect(() => (isBusy ? route.addLayer(() => tools.use('play')) : undefined));

  // A move can be queued offline only if its controls are here already.
  $effect(() => {
    if (isSeated && connection.online) table.ui.loadMapTurn().catch(() => undefined);
  });

  // What was measured in passing is out of date once the fight moves on.
  const prompt = $derived(fight.prompts[0]?.number);
  $effect(() => {
    void prompt;
    untrack(() => tool === 'play' && tools.clear());
  });
  $effect(() => {
    if (current.plan?.choice || (tool === 'edit' && !isGm)) untrack(() => tools.putDown());
  });
  $effect(() => {
    if (!wanted.editing) return;
    wanted.editing = false;
    untrack(() => tools.use('edit'));
  });

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape' && isBusy && !document.querySelector('dialog[open]')) tools.use('play');
  }
</script>

<svelte:window {onkeydown} />

{#snippet top()}
  {#if tool === 'edit'}<BrushBar {tools} {onmaps} />{/if}
  {#if note && (tool !== 'edit' || held)}
    <div
      class={['note panel', { quiet: !isBusy, floating: tool === 'edit' }]}
      {@attach holdOnChange(() => tools.placing)}
    >
      <p class="grow" role="status">{note}</p>
      {#if held && tools.placing?.at}
        <button type="button" class="button primary" onclick={() => tools.place()} {@attach (button) => button.focus()}>
          {t('map.place.go')}
        </button>
      {/if}
      {#if isBusy}
        <button
          type="button"
          class="button icon quiet"
          aria-label={t('map.cancel')}
          onclick={() => (held ? tools.clear() : tools.use('play'))}
        >
          <X size={20} />
        </button>
      {/if}
    </div>
  {/if}
{/snippet}

{#snippet toolButtons()}
  {#each buttons.toReversed() as [each, Icon] (each)}
    <button
      type="button"
      class="button tool"
      aria-pressed={tool === each}
      onclick={() => tools.use(tool === each ? 'play' : each)}
    >
      <Icon size={18} /><span>{t(`map.${each}`)}</span>
    </button>
  {/each}
{/snippet}

{#if fight.map}
  {const map = $derived(fight.map)}
  <MapStage
    {fight}
    {map}
    {plan}
    {reach}
    {bare}
    entries={connection.log.entries}
    {highlight}
    tap={(at) => tools.tap(at)}
    drag={(from, isMouse) => tools.drag(from, isMouse)}
    top={note || tool === 'edit' ? top : undefined}
    tools={isSeated && tool !== 'edit' && !turn?.choice && !isCramped ? toolButtons : undefined}
  >
    {#snippet children(camera)}
      {#if connection.pointed}{#key connection.pointed}<Pointer
            pointed={connection.pointed}
            name={pointer}
            {camera}
            mayMove={!plan}
          />{/key}{/if}
    {/snippet}
  </MapStage>
  <p class="visually-hidden" aria-live="polite">
    {#if connection.pointed}
      {t('map.pointed', {
        name: pointer,
        where: bearingText(table.rules, map.rows, table.own[0], connection.pointed.at),
      })}
    {/if}
  </p>
{/if}

<style>
  .note {
    display: flex;
    align-items: center;
    min-height: 46px;
    padding-left: 12px;
    font-weight: 600;
  }
  .quiet.note {
    min-height: 0;
    padding: 3px 10px;
    color: var(--dim);
    font-size: 0.8125rem;
    font-weight: 400;
    text-align: center;
  }
  /* Under the brushes it takes no room of its own, so that the map stays where it is. */
  .floating {
    position: absolute;
    inset: calc(100% + 4px) 6px auto;
  }
  .tool {
    padding: 0 10px;
    font-size: 0.8125rem;
  }
  [aria-pressed='true'] {
    border-color: var(--text);
  }
  @media (max-width: 999px) {
    .tool span {
      position: absolute;
      opacity: 0;
      font-size: 0;
    }
  }
</style>
