<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { signed } from '#shared/base/words.ts';
  import { inOrder } from '#shared/encounter/fighters.ts';
  import { impactOf } from '#shared/encounter/places.ts';
  import type { Preview } from '#shared/encounter/ruleset.ts';
  import { metresBetween } from '#shared/map/squares.ts';
  import { listText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Pill from '#client/ui/Pill.svelte';
  import Select from '#client/ui/Select.svelte';
  import { revealingName } from '../fighters/choices.ts';
  import Formula from '../prompt/Formula.svelte';
  import NarrationBox from '../prompt/NarrationBox.svelte';
  import { percent } from '../prompt/odds.ts';
  import SituationButton from '../prompt/SituationButton.svelte';
  import { rangeText } from './drawing.ts';
  import type { Aimed, TurnPlan } from './turn-plan.svelte.ts';

  interface Props {
    plan: TurnPlan;
    cancel: Snippet;
    controls?: Snippet<[Preview | null, required: string[]]>;
  }

  let { plan, cancel, controls }: Props = $props();
  const { answering, situation } = untrack(() => plan);
  const narration = answering.narration();
  const name = $props.id();
  /** A narration of more characters gets a row to itself. */
  const longestBeside = 60;

  const { fight, fighter, table } = $derived(answering);
  const { strikes, strike, target, mark, from, rows } = $derived(plan);
  const isAttack = $derived(strike?.isAttack && !strike.barred);
  const required = $derived(strike?.option.requires ?? []);

  const targets = $derived([
    ...(target
      ? []
      : [{ value: '', label: mark ? t('map.aim.square', { metres: metresBetween(from, mark) }) : t('map.aim.pick') }]),
    ...inOrder(fight)
      .filter(({ id, out }) => !out || strikes.some(({ option }) => option.targets?.includes(id)))
      .flatMap((each) =>
        each.at
          ? {
              value: each.id,
              label:
                each.id === fighter?.id
                  ? each.name
                  : `${revealingName(each)} · ${rangeText(table.rules, rows, from, each.at)}`,
            }
          : [],
      ),
  ]);

  /** A blast that does not reach this square can still be aimed at another. */
  const isOffered = ({ barred, option }: Aimed): boolean => !barred || Boolean(option.reach?.blast && !option.barred);
  const offered = $derived(strikes.filter(isOffered));
  const excuses = $derived.by(() => {
    const others = strikes.filter((each) => !isOffered(each) && (each.barred !== 'bad-target' || offered.length === 0));
    return [...new Set(others.map(({ barred }) => barred || 'not-an-option'))].map((code) => {
      const labels = others.filter(({ barred }) => barred === code).map(({ label }) => label);
      return `${labels.join(', ')}: ${t(`refusal.${code}`)}`;
    });
  });

  const blastText = $derived.by(() => {
    const radius = strike?.option.reach?.blast;
    if (!radius || !fighter) return undefined;
    if (strike.barred) return `${t(`refusal.${strike.barred}`)} ${t('map.aim.elsewhere')}`;
    const { victims } = impactOf(fight, fighter, strike.move, radius);
    return t('map.aim.blast', { radius, count: victims.length, names: listText(t, victims.map(revealingName)) });
  });

  /** Friendly fire is allowed, but should never come as a surprise. */
  const warning = $derived.by(() => {
    if (!fighter || (strike && (strike.barred || !strike.harms))) return undefined;
    const radius = strike?.option.reach?.blast;
    if (!strike || !radius)
      return plan.isAlly && target?.id !== fighter.id ? t('map.aim.ally', { name: target?.name }) : undefined;
    const { victims } = impactOf(fight, fighter, strike.move, radius);
    return victims.some(({ side }) => side === fighter.side) ? t('map.aim.friendlyFire') : undefined;
  });

  const isNarrated = $derived(narration.text !== '');
  $effect(() => {
    if (isNarrated && strike && !strike.barred) untrack(() => plan.remember(strike));
  });

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (!strike || strike.barred) return;
    plan.remember(strike);
    if (await answering.play(strike.move, narration)) situation.forget();
  }
</script>

<form class="stack tight" aria-label={t('actions.attack')} {onsubmit}>
  <div class="row head">
    <div class="grow" inert={plan.isSent}>
      <Select
        label={t('actions.target')}
        hideLabel
        choices={targets}
        bind:value={() => target?.id ?? '', (id) => id && plan.choose({ kind: 'aim', target: id })}
      />
    </div>
    {#if isAttack}<SituationButton draft={situation} slim />{/if}
    {@render cancel()}
  </div>
  {#if offered.length > 0}
    <div class="row weapons" role="radiogroup" aria-label={t('actions.weapon')} inert={plan.isSent}>
      {#each offered as { key, label, preview } (key)}
        <Pill
          choice={{
            value: key,
            label: preview?.chance === undefined ? label : `${label} · ${percent(preview.chance)}`,
          }}
          type="radio"
          {name}
          checked={key === strike?.key}
          onchange={() => plan.pick(key)}
        />
      {/each}
    </div>
  {/if}
  <p class="hint" role="status">
    {#if warning}<strong class="warning">{warning}</strong>{/if}
    {#if blastText}<strong>{blastText}</strong>{:else if strike?.preview?.sides}<Formula
        preview={strike.preview}
      />{/if}
    {#if isAttack && situation.applied && (blastText || !strike?.preview?.sides)}
      {signed(situation.applied.value)} {situation.applied.reason}
    {/if}
    {#if !blastText}{excuses.join(' ')}{/if}
  </p>
  {#if strike && !strike.barred}
    <div class="row fields">
      {@render controls?.(strike.preview, required)}
      <div class={['grow', { post: narration.text.length > longestBeside }]}>
        <NarrationBox
          label={t(required.includes('narration') ? 'map.aim.narrate' : 'actions.narrate')}
          required={required.includes('narration')}
          prompt={answering.prompt}
          {narration}
        />
      </div>
      <button class="button primary" data-confirm>{strike.verb}</button>
    </div>
  {/if}
</form>

<style>
  .row {
    gap: 6px;
  }
  .weapons {
    font-size: 0.8125rem;
  }
  .weapons :global(.button) {
    padding-inline: 10px;
    border-radius: 22px;
  }
  .weapons :global(input:checked) {
    border-color: var(--move);
  }
  strong {
    color: var(--text);
    font-weight: 500;
  }
  .post {
    flex-basis: 100%;
  }
  .post + .button {
    flex: 1;
  }
  .warning {
    color: var(--danger);
  }
  .grow {
    min-width: 120px;
  }
</style>
