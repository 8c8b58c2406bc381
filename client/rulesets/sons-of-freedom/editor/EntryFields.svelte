<script lang="ts">
  import { untrack } from 'svelte';
  import { implantBonusNames, implantTraits, regions } from '#shared/rulesets/sons-of-freedom/implants.ts';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import OptionalNumber from '#client/features/editor/OptionalNumber.svelte';
  import type { EntryFieldsProps } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import Adjustments from './Adjustments.svelte';
  import CustomEffects from './CustomEffects.svelte';

  let { initial, onchange }: EntryFieldsProps<SonsOfFreedom> = $props();

  let entry = $state(untrack(() => $state.snapshot(initial)));
  $effect(() => onchange($state.snapshot(entry)));
</script>

{#if entry.kind === 'occupation'}
  <Adjustments bind:adjustments={entry.adjustments} />
{:else if entry.kind === 'implant'}
  {const implant = $derived(entry)}
  <PickOne
    label={t('d6.editor.region')}
    choices={regions.map((value) => ({ value, label: t(`region.${value}`) }))}
    bind:value={entry.region}
  />
  <div class="bonuses">
    {#each implantBonusNames as bonus (bonus)}
      <NumberField
        label={t(`d6.editor.bonus.${bonus}`)}
        min={bonus === 'repair' ? 0 : undefined}
        bind:value={() => implant[bonus] ?? 0, (value) => (implant[bonus] = value || undefined)}
      />
    {/each}
  </div>
  {#each implantTraits as trait (trait)}
    <Switch
      label={capitalised(t(`term.${trait}`))}
      hint={t(`d6.implant.${trait}`)}
      bind:checked={() => Boolean(implant[trait]), (on) => (implant[trait] = on || undefined)}
    />
  {/each}
{:else}
  {const weapon = $derived(entry)}
  <CustomEffects effects={weapon.effects} onchange={(effects) => (weapon.effects = effects)} />
  <OptionalNumber
    label={t('d6.editor.count')}
    placeholder={weapon.effects.throwable || weapon.effects.spent ? '1' : t('editor.unlimited')}
    max={9_999}
    bind:value={entry.count}
  />
{/if}

<style>
  .bonuses {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(148px, 1fr));
    gap: 8px;
    align-items: end;
  }
</style>
