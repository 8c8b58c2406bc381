<script lang="ts">
  import type { WeaponEffects } from '#shared/rulesets/sons-of-freedom/schemas.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import Pill from '#client/ui/Pill.svelte';
  import { weaponBonuses, weaponTraits } from '../rules/effects.ts';

  let { effects, onchange }: { effects: WeaponEffects; onchange(effects: WeaponEffects): void } = $props();
</script>

<div class="row fields">
  {#each weaponBonuses as bonus (bonus)}
    <NumberField
      label={t(`d6.editor.${bonus}`)}
      bind:value={() => effects[bonus] ?? 0, (value) => onchange({ ...effects, [bonus]: value })}
    />
  {/each}
</div>
<div class="row">
  {#each weaponTraits as trait (trait)}
    <Pill
      choice={{ value: trait, label: t(`d6.editor.${trait}`) }}
      type="checkbox"
      checked={Boolean(effects[trait])}
      onchange={() => onchange({ ...effects, [trait]: effects[trait] ? undefined : true })}
    />
  {/each}
</div>
