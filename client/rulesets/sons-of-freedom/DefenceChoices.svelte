<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu';
  import { untrack } from 'svelte';
  import { sum } from '#shared/encounter/rolls.ts';
  import type { DefenceKind } from '#shared/rulesets/sons-of-freedom/constants.ts';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import OddsCard from '#client/features/prompt/OddsCard.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import DeclaredImplants from './DeclaredImplants.svelte';

  let { answering }: { answering: Answering<SonsOfFreedom> } = $props();
  const narration = untrack(() => answering.narration());

  let without = $state<string[]>([]);
  let declaring = $state(false);

  const defences = $derived(
    answering
      .options('defend')
      .map(({ move }) => ({ move: { ...move, without }, preview: answering.preview({ ...move, without }) })),
  );
  const declarable = $derived([...new Set(defences.flatMap(({ preview }) => preview?.declarable ?? []))]);
  const bonusOf = (kind: DefenceKind): number =>
    sum(defences.find(({ move }) => move.with === kind)?.preview?.modifiers ?? []);
  /** The two ways to absorb differ only by implants in the arms, so the screen shows the better one. */
  const needless = $derived(bonusOf('absorb-arms') > bonusOf('absorb') ? 'absorb' : 'absorb-arms');
  const forum = $derived(answering.fight.houseRules.pace === 'forum');
</script>

<div class="row fields">
  <div class="grow">
    <NarrationBox label={t('d6.narrate.defend', { forum })} prompt={answering.prompt} {narration} />
  </div>
  {#if declarable.length > 0}
    <button
      type="button"
      class="button icon"
      aria-label={t('group.implants')}
      title={t('group.implants')}
      onclick={() => (declaring = true)}
    >
      <Cpu size={20} />
    </button>
  {/if}
</div>
<div class="row" data-first>
  {#each defences.filter(({ move }) => move.with !== needless) as { move, preview } (move.with)}
    <OddsCard
      label={t(`d6.defend.${move.with}`)}
      {preview}
      chosen={answering.isChosen(move)}
      onchoose={() => answering.play(move, narration)}
    />
  {/each}
</div>

{#if declaring}
  <Dialog title={t('group.implants')} onclose={() => (declaring = false)}>
    <DeclaredImplants {declarable} bind:without />
  </Dialog>
{/if}
