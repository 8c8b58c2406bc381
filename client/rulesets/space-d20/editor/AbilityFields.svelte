<script lang="ts">
  import { parseSheetDice } from '#shared/rulesets/space-d20/attribute-terms.ts';
  import { type Ability, costs } from '#shared/rulesets/space-d20/sheet.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import DiceField from '#client/features/editor/DiceField.svelte';
  import OptionalNumber from '#client/features/editor/OptionalNumber.svelte';
  import WordField from '#client/features/editor/WordField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Select from '#client/ui/Select.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import ConditionFields from '#client/features/editor/ConditionFields.svelte';
  import ReachFields from './ReachFields.svelte';

  let { ability = $bindable(), fixedKind = false }: { ability: Ability; fixedKind?: boolean } = $props();

  const examples = { roll: 'd20+4>=15', damage: '2d6', healing: '1d8' };
  const kinds = $derived(
    (['ability', 'item'] as const).map((value) => ({ value, label: capitalised(t(`term.${value}`)) })),
  );
  const prices = $derived(costs.map((value) => ({ value, label: t(`d20.cost.${value}`) })));

  const blankCondition = (): Ability['condition'] => ({ name: '', modifiers: [], damagePerTurn: 0, turns: 1 });
</script>

<div class="grid">
  {#if !fixedKind}<Select label={t('d20.editor.kind')} choices={kinds} bind:value={ability.kind} />{/if}
  <Select label={t('d20.editor.cost')} choices={prices} bind:value={ability.cost} />
  <OptionalNumber
    label={t('d20.editor.uses')}
    placeholder={t('editor.unlimited')}
    max={9_999}
    bind:value={ability.uses}
  />
  {#each ['roll', 'damage', 'healing'] as const as field (field)}
    <DiceField
      parse={parseSheetDice}
      label={t(`d20.editor.${field}`)}
      placeholder={t('d20.editor.example', { dice: examples[field] })}
      bind:value={() => ability[field] ?? '', (dice) => (ability[field] = dice || undefined)}
    />
  {/each}
</div>
{#if ability.roll && !ability.attack}<p class="hint">{t('d20.editor.roll.hint', { dice: examples.roll })}</p>{/if}
<ReachFields bind:range={ability.range} bind:blast={ability.blast} />
<Switch
  label={t('d20.editor.attack')}
  hint={ability.attack ? t('d20.editor.attack.hint') : undefined}
  bind:checked={() => Boolean(ability.attack), (on) => (ability.attack = on || undefined)}
/>
<Switch
  label={t('d20.editor.inflicts')}
  bind:checked={() => Boolean(ability.condition), (on) => (ability.condition = on ? blankCondition() : undefined)}
/>
{#if ability.condition}<WordField
    label={t('d20.editor.condition')}
    required
    bind:value={ability.condition.name}
  /><ConditionFields bind:condition={ability.condition} />{/if}

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  @media (min-width: 601px) {
    .grid {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
