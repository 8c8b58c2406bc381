<script lang="ts">
  import { armourValues, unarmedDamage } from '#shared/rulesets/space-d20/constants.ts';
  import { armourKinds, armourValue, type Sheet } from '#shared/rulesets/space-d20/sheet.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import EntryList from '#client/features/editor/EntryList.svelte';
  import Section from '#client/features/editor/Section.svelte';
  import NameField from '#client/features/editor/NameField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import Select from '#client/ui/Select.svelte';
  import DamageField from './DamageField.svelte';
  import ReachFields from './ReachFields.svelte';
  import { limits } from '#shared/base/limits.ts';
  import { alike, type House, listed } from '#shared/house/house.ts';
  import { armourFrom, weaponFrom } from '#shared/rulesets/space-d20/house.ts';
  import type { Entry } from '#shared/rulesets/space-d20/schemas.ts';
  import HousePicker from '#client/features/editor/HousePicker.svelte';
  import { entryText } from '../entry-text.ts';

  let { sheet = $bindable(), house }: { sheet: Sheet; house: House<Entry> } = $props();

  const kinds = $derived(armourKinds.map((value) => ({ value, label: capitalised(t(`term.armour-${value}`)) })));

  const blank = (): Sheet['weapons'][number] => ({ name: '', proficiency: 0, damage: '1d6' });

  function setKind(kind: Sheet['armour']['kind']): void {
    if (kind !== sheet.armour.kind) sheet.armour = { kind, proficiency: sheet.armour.proficiency };
  }

  function setValue(value: number): void {
    sheet.armour.value = value === armourValues[sheet.armour.kind] ? undefined : value;
  }

  /** Picking one that the sheet has already brings it up to date. */
  function take(entry: Entry & { kind: 'weapon' }): void {
    const had = sheet.weapons.find(({ name }) => alike(name, entry.name));
    const weapon = { ...weaponFrom(entry), proficiency: had?.proficiency ?? 0 };
    sheet.weapons = had ? sheet.weapons.map((each) => (each === had ? weapon : each)) : [...sheet.weapons, weapon];
  }

  function wear(entry: Entry & { kind: 'armour' }): void {
    sheet.armour = { ...armourFrom(entry), proficiency: sheet.armour.proficiency };
  }
</script>

<Section title={t('group.weapons')}>
  {#if sheet.weapons.length === 0}<p class="hint">{t('d20.editor.unarmed', { unarmedDamage })}</p>{/if}
  <HousePicker
    entries={listed(house, 'weapon')}
    textOf={(entry) => entryText(t, entry)}
    full={sheet.weapons.length >= limits.listLength}
    onpick={take}
  />
  <EntryList bind:entries={sheet.weapons} noun={t('d20.editor.weapon')} {blank}>
    {#snippet head(weapon)}
      <NameField bind:value={weapon.name} />
    {/snippet}
    {#snippet body(weapon)}
      <div class="row top">
        <NumberField label={capitalised(t('term.proficiency'))} bind:value={weapon.proficiency} />
        <DamageField bind:value={weapon.damage} />
      </div>
      <ReachFields bind:range={weapon.range} bind:blast={weapon.blast} />
    {/snippet}
  </EntryList>
</Section>

<Section title={t('group.defence')}>
  {#snippet note()}{#if sheet.armour.name}<span class="chip">{sheet.armour.name}</span>{/if}{/snippet}
  <HousePicker entries={listed(house, 'armour')} textOf={(entry) => entryText(t, entry)} onpick={wear} />
  <div class="row fields">
    <Select label={t('d20.editor.armour')} choices={kinds} bind:value={() => sheet.armour.kind, setKind} />
    <NumberField label={capitalised(t('term.proficiency'))} bind:value={sheet.armour.proficiency} />
    {#if sheet.armour.kind !== 'none'}
      <NumberField label={t('d20.editor.armourValue')} min={0} bind:value={() => armourValue(sheet), setValue} />
    {/if}
  </div>
</Section>

<style>
  .top {
    align-items: start;
  }
</style>
