<script lang="ts">
  import { rollClasses } from '#shared/encounter/conditions.ts';
  import type { Fighter, RollClass } from '#shared/encounter/model.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Select from '#client/ui/Select.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { fighterChoice } from '../fighters/choices.ts';
  import { conditionSummary } from '../fighters/status.ts';
  import { impose, keepRecent, type Preset } from './presets.ts';

  let { fighter }: { fighter: Fighter } = $props();
  const table = useTable();

  const { id } = $derived(fighter);
  const name = table.remember('condition-name', '');
  let lasts = $state<'roll' | 'turns' | 'forever'>('turns');
  let modifiers = $state<{ on: RollClass | 'any'; value: number }[]>([{ on: 'any', value: 0 }]);
  let damagePerTurn = $state(0);
  let turns = $state(1);
  let anchor = $derived(id);

  const classes = $derived(
    (['any', ...rollClasses] as const).map((value) => ({ value, label: capitalised(t(`rollClass.${value}`)) })),
  );

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const typed = name.value;
    const effects = $state.snapshot(modifiers);
    const preset: Preset =
      lasts === 'roll'
        ? { name: typed.trim(), modifiers: effects.slice(0, 1), once: true }
        : {
            name: typed.trim(),
            modifiers: effects.filter(({ value }) => value !== 0),
            damagePerTurn,
            turns: lasts === 'turns' ? turns : undefined,
          };
    if (!(await impose(table, id, preset, anchor))) return;
    name.forgetIf(typed);
    keepRecent(table, preset);
  }
</script>

{#each fighter.conditions as condition (condition.id)}
  {const summary = $derived(conditionSummary(table.fight, condition))}
  <div class="row">
    <p class="grow"><strong>{summary.name}</strong> <span class="hint">{summary.detail}</span></p>
    <button
      type="button"
      class="button"
      aria-label="{t('condition.clear')}: {summary.name}"
      onclick={() => table.send({ type: 'removeCondition', fighter: id, condition: condition.id })}
    >
      {t('condition.clear')}
    </button>
  </div>
{/each}

<form class="stack" onsubmit={add}>
  <h3>{t('condition.new')}</h3>
  <TextField label={t('condition.name')} placeholder={t('condition.name.example')} required bind:value={name.value} />
  <PickOne
    label={t('condition.lasts')}
    choices={(['roll', 'turns', 'forever'] as const).map((value) => ({ value, label: t(`condition.lasts.${value}`) }))}
    bind:value={lasts}
  />
  {#if lasts === 'turns'}
    <div class="row fields">
      <NumberField label={t('condition.turnCount')} min={1} bind:value={turns} />
      <Select
        class="grow"
        label={t('condition.anchor')}
        choices={table.fighters.map(fighterChoice)}
        bind:value={anchor}
      />
    </div>
  {/if}
  {#each lasts === 'roll' ? modifiers.slice(0, 1) : modifiers as modifier, index (index)}
    <div class="row fields">
      <NumberField label={t('condition.bonus')} bind:value={modifier.value} />
      <Select class="grow" label={t('condition.on')} choices={classes} bind:value={modifier.on} />
    </div>
  {/each}
  {#if lasts !== 'roll'}
    <div class="row fields">
      <NumberField label={t('condition.damagePerTurn')} bind:value={damagePerTurn} />
      <button type="button" class="button grow" onclick={() => modifiers.push({ on: 'defence', value: 0 })}>
        {t('condition.another')}
      </button>
    </div>
  {/if}
  <button class="button primary">{t('condition.add')}</button>
</form>
