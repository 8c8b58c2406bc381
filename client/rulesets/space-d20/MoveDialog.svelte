<script lang="ts">
  import { untrack } from 'svelte';
  import type { FighterId } from '#shared/encounter/model.ts';
  import { threatsTo } from '#shared/rulesets/space-d20/opportunity.ts';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import { fighterChoice } from '#client/features/fighters/choices.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import NumberField from '#client/ui/NumberField.svelte';
  import PickMany from '#client/ui/PickMany.svelte';

  let { answering, onclose }: { answering: Answering<SpaceD20>; onclose(): void } = $props();
  const narration = untrack(() => answering.narration('move'));
  const { fight, fighter } = $derived(answering);

  const left = $derived(fight.turn?.left.metres ?? 0);
  let metres = $state(untrack(() => left));
  let backTo = $state<FighterId[]>([]);

  const threats = $derived(
    (fighter ? threatsTo(fight, fighter) : []).map(({ enemy, barred }) => ({
      ...fighterChoice(enemy),
      ...(barred && { disabled: true, hint: t(`refusal.${barred}`) }),
    })),
  );

  async function onsubmit(): Promise<void> {
    if (await answering.play({ type: 'move', metres, backTo }, narration)) onclose();
  }
</script>

<Dialog title={t('d20.move')} {onclose} {onsubmit}>
  <div class="row fields">
    <NumberField label={t('d20.move.metres', { left })} min={1} max={left} bind:value={metres} />
    <input class="grow" type="range" min="1" max={left} aria-label={t('term.metres')} bind:value={metres} />
  </div>
  {#if threats.length > 0}
    <PickMany label={t('d20.move.backTo')} choices={threats} bind:values={backTo} />
    <p class="hint">{t('d20.move.backTo.hint')}</p>
  {/if}
  <NarrationBox label={t('actions.narrate')} prompt={answering.prompt} {narration} />
  {#snippet footer()}<button class="button primary" data-autofocus>{t('d20.move.go', { metres })}</button>{/snippet}
</Dialog>

<style>
  input {
    height: var(--target);
    margin: 0;
    accent-color: var(--amber);
  }
</style>
