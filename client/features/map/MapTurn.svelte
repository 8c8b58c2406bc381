<!-- A turn on a map: the rule set's own buttons, until something on the map is tapped and has to be confirmed. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { type Snippet, tick, untrack } from 'svelte';
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { Prompt } from '#shared/encounter/model.ts';
  import type { Move, Option, Preview } from '#shared/encounter/ruleset.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { holdOnChange } from '#client/ui/taps.ts';
  import { Answering } from '../prompt/answering.svelte.ts';
  import AimChoices from './AimChoices.svelte';
  import { confirming, type OnMap } from './load.svelte.ts';
  import { current, type Strike, TurnPlan } from './turn-plan.svelte.ts';
  import WalkChoices from './WalkChoices.svelte';

  interface Props {
    prompt: Prompt;
    strikes: Strike[];
    /** What the rule set adds to an attack, and the controls for it. */
    fields?(option: Option): object;
    controls?: Snippet<[Preview | null, required: string[]]>;
    children: Snippet<[OnMap]>;
  }

  let { prompt, strikes, fields, controls, children }: Props = $props();
  const answering = new Answering(useTable(), () => prompt);
  const plan = untrack(
    () =>
      new TurnPlan(
        answering,
        () => strikes,
        (option) => fields?.(option) ?? {},
      ),
  );
  const kind = $derived(plan.choice?.kind);
  const isOpen = $derived(kind !== undefined);
  let area = $state<HTMLElement>();

  const board = (): HTMLElement | null => document.querySelector('[role=application]');

  $effect(() => {
    current.plan = plan;
    return () => void (current.plan === plan && (current.plan = undefined));
  });

  $effect(() => {
    if (!isOpen) return undefined;
    confirming.now = true;
    const removeLayer = route.addLayer(() => plan.choose(undefined));
    return () => {
      confirming.now = false;
      removeLayer();
      // The button that had the focus has gone.
      void tick().then(
        () => document.activeElement === document.body && area?.querySelector('button')?.focus({ preventScroll: true }),
      );
    };
  });

  $effect(() => {
    if (plan.taps > 0) (area?.querySelector<HTMLElement>('[data-confirm]') ?? board())?.focus({ preventScroll: true });
  });

  const attack = (move?: Move): void => plan.startAiming(strikes.find(({ option }) => option.move === move));

  function walk(): void {
    plan.choose({ kind: 'walk' });
    plan.taps += 1;
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key !== 'Escape' || !isOpen || document.querySelector('dialog[open]')) return;
    plan.choose(undefined);
    board()?.focus();
  }
</script>

<svelte:window {onkeydown} />

{#snippet cancel()}
  <button type="button" class="button icon quiet" aria-label={t('map.cancel')} onclick={() => plan.choose(undefined)}>
    <X size={20} />
  </button>
{/snippet}

<div class="stack tight" bind:this={area} {@attach holdOnChange(() => `${kind} ${plan.taps}`)}>
  {#if kind === 'walk'}
    <WalkChoices {plan} {cancel} />
  {:else if kind === 'aim'}
    <AimChoices {plan} {cancel} {controls} />
  {:else}
    {@render children({ attack, walk })}
  {/if}
</div>
