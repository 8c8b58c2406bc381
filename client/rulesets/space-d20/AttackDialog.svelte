<script lang="ts">
  import { untrack } from 'svelte';
  import TargetPicker from '#client/features/prompt/TargetPicker.svelte';
  import { Targets } from '#client/features/prompt/targets.svelte.ts';
  import { weaponsOf } from '#shared/rulesets/space-d20/sheet.ts';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import { capitalised, labelText } from '#shared/text/phrases.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import RollPreview from '#client/features/prompt/RollPreview.svelte';
  import { SituationDraft } from '#client/features/prompt/situation.ts';
  import SituationButton from '#client/features/prompt/SituationButton.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';

  let { answering, onclose }: { answering: Answering<SpaceD20>; onclose(): void } = $props();
  const narration = untrack(() => answering.narration());
  const { table, prompt } = untrack(() => answering);
  const situation = untrack(() => new SituationDraft(answering));

  /** The last attack, so that one like it takes two taps. */
  const last = table.remember(`attack:${prompt.fighter}`, { target: '', weapon: 0 });
  const choose = (change: Partial<typeof last.value>): void => void (last.value = { ...last.value, ...change });

  const options = $derived(answering.options('attack'));
  const option = $derived(options[last.value.weapon] ?? options[0]);
  const targets = new Targets(
    () => last.value.target,
    (target) => choose({ target }),
  );
  const move = $derived(option && { ...option.move, ...targets.aimOf(option), situation: situation.applied });
  const weapons = $derived(answering.fighter ? weaponsOf(answering.fighter.sheet) : []);

  async function onsubmit(): Promise<void> {
    if (!move || !(await answering.play(move, narration))) return;
    situation.forget();
    onclose();
  }
</script>

<Dialog title={t('actions.attack')} {onclose} {onsubmit}>
  {#if option && move}
    <TargetPicker {option} {targets} />
    <PickOne
      label={t('actions.weapon')}
      choices={weapons.map((weapon, value) => ({
        value,
        label: capitalised(labelText(t, weapon)),
        hint: weapon.damage,
      }))}
      bind:value={() => move.weapon, (weapon) => choose({ weapon })}
    />
    <NarrationBox label={t('actions.narrate')} prompt={answering.prompt} {narration} />
    <RollPreview preview={answering.preview(move)}><SituationButton draft={situation} /></RollPreview>
  {/if}
  {#snippet footer()}<button class="button primary" data-autofocus disabled={move?.targets?.length === 0}>
      {t('actions.rollAttack')}
    </button>{/snippet}
</Dialog>
