<!-- The test that a full action carries. -->
<script lang="ts">
  import { orRefusal } from '#shared/base/refusal.ts';
  import type { Check } from '#shared/rulesets/space-d20/moves.ts';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import RollPreview from '#client/features/prompt/RollPreview.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import CheckPicker from './CheckPicker.svelte';

  interface Props {
    answering: Answering<SpaceD20>;
    test: { check: Check; difficulty: number };
  }

  let { answering, test = $bindable() }: Props = $props();

  const result = $derived(
    orRefusal(() => ({ ok: true as const, preview: answering.preview({ type: 'act', cost: 'full', ...test }) })),
  );
</script>

<CheckPicker
  fighters={answering.fighter ? [answering.fighter] : []}
  check={test.check}
  onchange={(check) => (test = { ...test, check })}
/>
<NumberField
  label={t('test.difficulty')}
  max={999}
  bind:value={() => test.difficulty, (difficulty) => (test = { ...test, difficulty })}
/>
{#if result.ok}<RollPreview preview={result.preview} />{:else}<p class="problem">{refusalForPeople(t, result)}</p>{/if}
