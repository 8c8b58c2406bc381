<script lang="ts">
  import { isUnderWay } from '#shared/encounter/turns.ts';
  import { isComputers, mayAnswer, mayBeLooted } from '#shared/table/control.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { AnswerPart } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { holdOnChange } from '#client/ui/taps.ts';
  import { openClosingCard } from '../arena/load.ts';
  import TakeOver from '../computer/TakeOver.svelte';
  import { openLoot } from '../downtime/open.ts';
  import KeepYourLink from '../invite/KeepYourLink.svelte';
  import { confirming } from '../map/load.svelte.ts';
  import Pending from '../pending/Pending.svelte';
  import { withPracticeTexts } from '../practice/load.ts';
  import { keepFocus } from '../prompt/keep-focus.ts';
  import { isBenched } from '../prompt/waiting.ts';
  import { withRankedTexts } from '../ranked/load.ts';
  import ChooseFighter from '../sheets/ChooseFighter.svelte';

  let { Answer }: { Answer: AnswerPart } = $props();
  const table = useTable();
  const { Budget } = table.ui;

  const { fight, view, you, isGm } = $derived(table);
  const answerable = $derived(view.paused && !isGm ? [] : fight.prompts.filter((each) => mayAnswer(view, you, each)));
  const prompt = $derived(answerable.find((each) => table.isMine(each)) ?? answerable[0]);
  /** A defender has no use for the attacker's actions, and a phone no room. */
  const turn = $derived(prompt && prompt.kind !== 'turn' && table.isMine(prompt) ? null : fight.turn);
  const decision = $derived(
    `${fight.phase} ${prompt?.kind} ${prompt?.fighter} ${prompt?.exchange} ${prompt && isComputers(view, prompt)}`,
  );
  const isBetweenFights = $derived(!isUnderWay(fight));
  const mayLoot = $derived(
    isBetweenFights &&
      !view.settings.practice &&
      table.allows('give') &&
      (isGm || (!view.settings.sheetsLocked && table.own.some(({ out }) => !out))) &&
      table.fighters.some((each) => mayBeLooted(view, each)),
  );
  const missed = $derived(Math.max(0, ...table.own.map(({ id }) => view.duel?.missed[id] ?? 0)));
  const meaning = $derived(
    `${decision} ${prompt?.number} ${view.asks.length} ${table.own.length} ${view.duel?.result?.final}`,
  );
</script>

<section
  class={['stack', { framed: Budget && turn }]}
  aria-label={t('actions.title')}
  aria-busy={table.busy}
  tabindex="-1"
  data-prompt={prompt?.number}
  {@attach holdOnChange(() => meaning)}
  {@attach keepFocus(() => decision)}
>
  <Pending place="actions" />
  {#if view.asks.length > 0}<Lazy load={() => import('../tests/AskedTests.svelte')} props={{}} firstScreen />{/if}
  {#if Budget && turn && !confirming.now}<Budget {turn} />{/if}
  {#if view.settings.practice && !isGm}
    <Lazy load={() => withPracticeTexts(import('../practice/Practice.svelte'))} props={{}} />
  {/if}
  {#if prompt && isComputers(view, prompt)}
    <TakeOver fighter={prompt.fighter} />
  {:else if prompt}
    {#if !table.isMine(prompt)}<p class="hint">{t('actions.actFor', { name: table.nameOf(prompt.fighter) })}</p>{/if}
    {#if fight.fighters[prompt.fighter]?.hidden}
      <p class="hint secret">{t('actions.hidden', { name: table.nameOf(prompt.fighter) })}</p>
    {/if}
    {#key decision}
      {#if prompt.kind === 'initiative'}
        <button type="button" class="button primary" onclick={() => table.answer(prompt, { type: 'rollInitiative' })}>
          {t('actions.rollInitiative')}
        </button>
      {:else}
        <Answer {prompt} />
      {/if}
    {/key}
  {/if}
  {#if fight.phase === 'over' || mayLoot}
    <div class="row fill">
      {#if fight.phase === 'over'}<button type="button" class="button" onclick={openClosingCard}>
          {t('closing.title')}
        </button>{/if}
      {#if mayLoot}<button type="button" class="button" onclick={openLoot}>{t('loot.open')}</button>{/if}
    </div>
  {/if}
  {#if view.duel?.result}
    <Lazy load={() => withRankedTexts(import('../ranked/DuelResult.svelte'))} props={{ result: view.duel.result }} />
  {:else if missed > 0}
    <p class="problem">{t('waiting.missed', { missed })}</p>
  {:else if isGm}
    {#if isBetweenFights || view.paused}<Lazy
        load={() => import('../gm/BetweenFights.svelte')}
        props={{}}
        firstScreen
      />{/if}
  {:else if table.isSeated}
    {#if table.own.length === 0}
      {#if isBenched(table)}<p class="hint">{t('bench.yours')}</p>{:else}<ChooseFighter />{/if}
    {/if}
    <!-- In a fight or a scene, a phone has no room for it. -->
    {#if !view.settings.practice && !view.scene && (isBetweenFights || table.own.length === 0)}<KeepYourLink />{/if}
  {/if}
</section>

<style>
  section {
    flex: none;
    gap: 10px;
  }
  @supports selector(:has(*)) {
    section:not(:has(:global(*))) {
      display: none;
    }
  }
  section[aria-busy='true'] {
    cursor: progress;
  }
  .framed {
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
  }
  @media (max-width: 600px), (max-height: 500px) {
    section {
      gap: 6px;
    }
    .framed {
      padding: 0;
      border: 0;
      background: none;
    }
  }
  .secret {
    color: var(--secret);
  }
</style>
