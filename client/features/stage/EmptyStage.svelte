<script lang="ts">
  import { sideText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { sideColour } from '#client/ui/sides.ts';
  import { fighterChoice } from '../fighters/choices.ts';
  import { setupStep } from '../prompt/waiting.ts';
  import FaceOff from './FaceOff.svelte';

  const table = useTable();
  const mostNames = 6;
  const mostEmblems = 3;
  const key = $derived(table.fight.phase === 'setup' ? (`empty.${setupStep(table)}` as const) : 'empty.fighting');
  const hasStory = $derived(
    table.fight.phase === 'setup' &&
      table.connection.log.entries.some(({ events }) =>
        events.some(({ type }) => type === 'said' || type === 'fightEnded'),
      ),
  );
  const sides = $derived(
    [...new Set(table.fighters.map(({ side }) => side))].sort().map((side) => {
      const members = table.fighters.filter((each) => each.side === side);
      const names = members.map((each) => fighterChoice(each).label);
      return {
        side,
        members,
        names: names.slice(0, mostNames).join(', '),
        more: Math.max(0, names.length - mostNames),
      };
    }),
  );
</script>

<div class="stack legible">
  {#if sides.length > 0}<FaceOff sides={sides.map(({ members }) => members.slice(0, mostEmblems))} />{/if}
  <h2>{t(key)}</h2>
  {#if table.fight.phase === 'setup' && sides.length > 0}
    <ul aria-label={t('empty.sides')}>
      {#each sides as { side, names, more } (side)}
        <li><strong style:color={sideColour(side)}>{sideText(t, side)}:</strong> {names}{more ? ` +${more}` : ''}</li>
      {/each}
    </ul>
  {/if}
  <!-- The other hints say what to do next. -->
  {#if !hasStory || key !== 'empty.wait'}<p>{t(`${key}.hint`)}</p>{/if}
  {#if hasStory}<Lazy load={() => import('./Story.svelte')} props={{ latest: 3 }} />{/if}
</div>

<style>
  div {
    --face-off-size: 52px;
    max-width: 30em;
    margin: 0 auto;
    padding: 8px;
    text-align: center;
  }
  h2 {
    font-size: clamp(1.375rem, 2.4vw, 2rem);
  }
  p {
    color: var(--dim);
  }
</style>
