<script lang="ts">
  import { signed } from '#shared/base/words.ts';
  import type { Roll } from '#shared/encounter/model.ts';
  import { sum } from '#shared/encounter/rolls.ts';
  import type { Events } from '#shared/table/events.ts';
  import { lineFor } from '#shared/text/lines.ts';
  import { checkText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import Spans from '#client/ui/Spans.svelte';
  import type { TestGroup } from './groups.ts';

  type Props = TestGroup & {
    /** The names of those who have yet to roll. */
    waiting?: string[];
    /** It names the test until someone has rolled. */
    asked?: Events['testAsked'][];
  };

  let { tests, contest, waiting = [], asked = [] }: Props = $props();

  const named = $derived(tests.length > 0 ? tests : asked);
  const checks = $derived([...new Set(named.map(({ check }) => checkText(t, check)))]);
  const difficulty = $derived(named[0]?.difficulty);
  const caption = $derived(
    [checks.slice(0, 2).join(' / '), difficulty !== undefined && t('detail.difficulty', { difficulty })]
      .filter(Boolean)
      .join(' · '),
  );

  /** The log names each modifier. */
  const sumOf = ({ dice: [die], modifiers }: Roll): string =>
    `d${die?.[0]} (${die?.[1]}) ${modifiers ? signed(sum(modifiers)) : ''}`;
</script>

<div class="group stack tight">
  {#if caption}<p class="eyebrow">{caption}</p>{/if}
  <ul>
    {#each tests as { who, roll, outcome, critical } (who.id)}
      <li>
        <span class="grow">
          <strong style:color={sideColour(who.side)}>{who.name}</strong>
          <span class="hint">{sumOf(roll)}</span>
        </span>
        <span class="number">{roll.total}</span>
        {#if outcome}<span class={outcome}>{t(`detail.${outcome}`, { critical })}</span>{/if}
      </li>
    {/each}
  </ul>
  {#if waiting.length > 0}<p class="hint">{t('test.waiting', { names: waiting.join(', ') })}</p>{/if}
  {#if contest}<p><Spans spans={lineFor(t, contest).title} /></p>{/if}
  {#if tests.some((each) => each.private)}<p class="hint secret">{t('stage.secret')}</p>{/if}
</div>

<style>
  .group {
    width: min(100%, 460px);
    margin-inline: auto;
    text-align: left;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 10px;
    padding-block: 2px;
  }
  .number {
    font-size: 1.25rem;
  }
  .number + span {
    flex: 0 0 5.5em;
    font-size: 0.875rem;
  }
  .success {
    color: var(--verified);
  }
  .twist,
  .secret {
    color: var(--secret);
  }
  .failure {
    color: var(--dim);
  }
</style>
