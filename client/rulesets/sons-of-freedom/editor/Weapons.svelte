<script lang="ts">
  import type { Sheet } from '#shared/rulesets/sons-of-freedom/sheet.ts';
  import { effectsOf, weaponKinds } from '#shared/rulesets/sons-of-freedom/weapons.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import EntryList from '#client/features/editor/EntryList.svelte';
  import OptionalNumber from '#client/features/editor/OptionalNumber.svelte';
  import Section from '#client/features/editor/Section.svelte';
  import WordField from '#client/features/editor/WordField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Select from '#client/ui/Select.svelte';
  import { entryText, weaponEffects } from '../rules/effects.ts';
  import CustomEffects from './CustomEffects.svelte';
  import { limits } from '#shared/base/limits.ts';
  import { alike, type House, listed } from '#shared/house/house.ts';
  import type { Entry } from '#shared/rulesets/sons-of-freedom/schemas.ts';
  import HousePicker from '#client/features/editor/HousePicker.svelte';

  type Weapon = Sheet['weapons'][number];

  let { weapons = $bindable(), house }: { weapons: Weapon[]; house: House<Entry> } = $props();

  const kinds = $derived(weaponKinds.map((value) => ({ value, label: capitalised(t(`term.${value}`)) })));

  /** A custom weapon starts from the effects of what it was. */
  function setKind(weapon: Weapon, kind: Weapon['kind']): void {
    if (kind === weapon.kind) return;
    weapon.effects = kind === 'custom' ? { ...effectsOf(weapon) } : undefined;
    weapon.kind = kind;
  }

  /** The engine counts weapons of one kind and name together, so the second one's effects would replace the first's. */
  const clashes = (weapon: Weapon): boolean =>
    weapon.kind === 'custom' &&
    weapons.some((other) => other !== weapon && other.kind === 'custom' && other.name?.trim() === weapon.name?.trim());

  /** Picking one that the sheet has already brings it up to date. */
  function take({ name, effects, count }: Entry & { kind: 'weapon' }): void {
    const had = weapons.find((each) => each.kind === 'custom' && alike(each.name, name));
    if (had) had.effects = { ...effects };
    else weapons = [...weapons, { kind: 'custom', name, effects: { ...effects }, count }];
  }
</script>

<Section title={t('group.weapons')}>
  {#snippet note()}<span class="hint">{t('d6.editor.limbs')}</span>{/snippet}
  <HousePicker
    entries={listed(house, 'weapon')}
    textOf={(entry) => entryText(t, entry)}
    full={weapons.length >= limits.listLength}
    onpick={take}
  />
  <EntryList bind:entries={weapons} noun={t('d6.editor.weapon')} blank={(): Weapon => ({ kind: 'knife' })}>
    {#snippet head(weapon)}
      <Select
        class="grow"
        label={t('d6.editor.kind')}
        choices={kinds}
        bind:value={() => weapon.kind, (kind) => setKind(weapon, kind)}
      />
    {/snippet}
    {#snippet body(weapon)}
      {const effects = $derived(effectsOf(weapon))}
      <div class="row top">
        <WordField
          class="grow"
          label={t('d6.editor.weaponName')}
          problem={clashes(weapon) ? t('d6.editor.clash') : undefined}
          bind:value={() => weapon.name ?? '', (name) => (weapon.name = name || undefined)}
        />
        <OptionalNumber
          label={t('d6.editor.count')}
          placeholder={effects.throwable || effects.spent ? '1' : t('editor.unlimited')}
          max={9_999}
          bind:value={weapon.count}
        />
      </div>
      {#if weapon.kind === 'custom'}
        <CustomEffects {effects} onchange={(changed) => (weapon.effects = changed)} />
      {/if}
      <p class="hint">{weaponEffects(t, effects).join(' ')}</p>
    {/snippet}
  </EntryList>
</Section>

<style>
  .top {
    align-items: start;
  }
</style>
