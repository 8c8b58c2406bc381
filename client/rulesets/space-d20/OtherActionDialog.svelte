<script lang="ts">
  import { untrack } from 'svelte';
  import type { OnMap } from '#client/features/map/load.svelte.ts';
  import TargetPicker from '#client/features/prompt/TargetPicker.svelte';
  import { Targets } from '#client/features/prompt/targets.svelte.ts';
  import { itemsLeft } from '#shared/encounter/fighters.ts';
  import { defaultDifficulty } from '#shared/rulesets/space-d20/constants.ts';
  import type { Check } from '#shared/rulesets/space-d20/moves.ts';
  import { type Ability, isAttack, itemKey } from '#shared/rulesets/space-d20/sheet.ts';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import DelayChoices from '#client/features/prompt/DelayChoices.svelte';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import { SituationDraft } from '#client/features/prompt/situation.ts';
  import SituationButton from '#client/features/prompt/SituationButton.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import { abilityText } from './ability-text.ts';
  import ActionTest from './ActionTest.svelte';

  let { answering, onMap, onclose }: { answering: Answering<SpaceD20>; onMap?: OnMap; onclose(): void } = $props();
  const narration = untrack(() => answering.narration('other'));
  const { fighter } = $derived(answering);

  const options = $derived([...answering.options('use'), ...answering.options('act')]);
  let chosen = $state<number>();
  let aimedAt = $state('');
  const index = $derived(chosen ?? options.findIndex(({ barred }) => !barred));
  const option = $derived(options[index]);
  const targets = new Targets(
    () => aimedAt,
    (id) => (aimedAt = id),
  );
  const aim = $derived(option?.targets && targets.aimOf(option));
  /** On a map, what takes a target is aimed there. */
  const isAimedOnMap = $derived(onMap && option?.reach);

  const situation = untrack(() => new SituationDraft(answering));
  const used = $derived(option?.move.type === 'use' ? fighter?.sheet.abilities[option.move.ability] : undefined);
  const strikes = $derived(used && isAttack(used) && !isAimedOnMap);

  const blankTest = {
    check: { skill: '', attributes: ['DES'], advantages: [] } as Check,
    difficulty: defaultDifficulty,
  };
  const test = untrack(() =>
    answering.table.remember<typeof blankTest | null>(`action-test:${answering.prompt.fighter}`, null),
  );
  const isFull = $derived(option?.move.type === 'act' && option.move.cost === 'full');

  function summaryOf(ability: Ability): string {
    const { uses } = ability;
    return abilityText(
      t,
      ability,
      fighter && uses !== undefined ? itemsLeft(fighter, { key: itemKey(ability), count: uses }) : undefined,
    );
  }

  const choices = $derived(
    options.map(({ move, barred: reason }, value) => {
      const barred = reason !== 'none-in-reach' && reason;
      const ability = move.type === 'use' ? fighter?.sheet.abilities[move.ability] : undefined;
      const cost = move.type === 'act' ? move.cost : 'free';
      const hint = barred ? t(`refusal.${barred}`) : ability ? summaryOf(ability) : t(`d20.cost.${cost}.example`);
      return { value, label: ability?.name ?? t(`d20.cost.${cost}`), hint, disabled: Boolean(barred) };
    }),
  );

  async function onsubmit(): Promise<void> {
    if (option && isAimedOnMap) {
      onMap?.attack(option.move);
      return onclose();
    }
    const more = { ...aim, ...(strikes && { situation: situation.applied }), ...(isFull && test.value) };
    if (!option || !(await answering.play({ ...option.move, ...more }, narration))) return;
    if ('check' in more) test.forget();
    situation.forget();
    onclose();
  }
</script>

<Dialog title={t('d20.other')} {onclose} {onsubmit}>
  <div class="actions">
    <PickOne label={t('d20.other.what')} {choices} bind:value={() => index, (value) => (chosen = value)} />
  </div>
  {#if option?.targets && !isAimedOnMap}<TargetPicker {option} {targets} />{/if}
  {#if !isAimedOnMap}<NarrationBox label={t('d20.other.describe')} prompt={answering.prompt} {narration} />{/if}
  {#if strikes}
    <div class="row">
      <SituationButton draft={situation} />
      {#if situation.applied}<span class="hint">{situation.applied.reason}</span>{/if}
    </div>
  {/if}
  {#if isFull}
    <Switch
      label={t('d20.other.tested')}
      bind:checked={() => test.value !== null, (on) => (test.value = on ? blankTest : null)}
    />
    {#if test.value}<ActionTest
        {answering}
        bind:test={() => test.value ?? blankTest, (changed) => (test.value = changed)}
      />{/if}
  {/if}
  <DelayChoices prompt={answering.prompt} />
  {#snippet footer()}<button class="button primary" disabled={!isAimedOnMap && aim?.targets?.length === 0}>
      {isAimedOnMap
        ? t('d20.other.aim')
        : isFull && test.value
          ? t('d20.other.roll')
          : t('d20.other.go', { name: choices[index]?.label })}
    </button>{/snippet}
</Dialog>

<style>
  .actions :global(.button) {
    flex: 1 1 45%;
    align-self: stretch;
  }
</style>
