<!--
  Plays each live blow on every element in sight that has `data-blows` set to the fighter's id, or to "stage".
  It shakes the element by its `transform`, and draws the rest above the page, where no list can clip it.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableEvent } from '#shared/table/events.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import BlowMark, { type Mark } from './BlowMark.svelte';
  import { type Blow, blowsIn } from './blows.ts';
  import { boxInSight } from './sight.ts';

  const { log } = useTable().connection;
  /** Blows that come faster than this are played together, so that nothing flashes three times in a second. */
  const restMs = 500;

  let marks = $state.raw<Mark[]>([]);
  let queued: TableEvent[] = [];
  let resting = false;
  /** The last entry seen while the log was whole. What a load or a reconnection fetches is not news. */
  let seen = Infinity;

  $effect(() => {
    const { entries, wholeTo } = log;
    const news = entries.slice(entries.findLastIndex(({ seq }) => seq <= seen) + 1);
    seen = wholeTo === Infinity ? (entries.at(-1)?.seq ?? 0) : Infinity;
    if (wholeTo !== Infinity || document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    queued.push(...news.flatMap(({ events }) => events));
    if (!resting) untrack(playQueued);
  });

  function playQueued(): void {
    const blows = blowsIn(queued);
    queued = [];
    const gravest = blows.find(({ fell }) => fell) ?? blows.find(({ critical }) => critical) ?? blows[0];
    resting = gravest !== undefined;
    if (!gravest) return;
    setTimeout(playQueued, restMs);
    for (const blow of blows) play(blow.who.id, blow);
    play('stage', gravest);
  }

  function play(key: string, blow: Blow): void {
    const onStage = key === 'stage';
    document.querySelectorAll(`[data-blows="${key}"]`).forEach(async (element) => {
      const box = await boxInSight(element, !onStage);
      if (!box) return;
      marks = [...marks, { blow, element, onStage, box }];
      if (blow.hurt) shake(element, blow.critical || blow.fell ? 9 : 4);
    });
  }

  /** It shrinks a little as it shakes, or its list would grow a scroll bar. */
  function shake(element: Element, pixels: number): void {
    const swings = [-1, 1, -0.6, 0.3].map((swing) => `translateX(${swing * pixels}px) scale(${1 - pixels / 150})`);
    element.animate({ transform: ['none', ...swings, 'none'] }, 240 + pixels * 25);
  }
</script>

{#each marks as mark (mark)}
  <BlowMark {mark} onend={() => (marks = marks.filter((each) => each !== mark))} />
{/each}
