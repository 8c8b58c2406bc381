<script lang="ts">
  import { blowEffects } from '#shared/rulesets/sons-of-freedom/constants.ts';
  import type { Moves } from '#shared/rulesets/sons-of-freedom/moves.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import PickMany from '#client/ui/PickMany.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Switch from '#client/ui/Switch.svelte';

  let { outcome = $bindable(), blast }: { outcome: NonNullable<Moves['verdict']['outcome']>; blast: boolean } =
    $props();
</script>

<Switch label={t('verdict.hit')} bind:checked={outcome.hit} />
{#if outcome.hit}
  <NumberField label={capitalised(t('term.damage'))} min={0} bind:value={outcome.damage} />
  <PickMany
    label={t('verdict.effects')}
    choices={blowEffects.map((value) => ({ value, label: capitalised(t(`term.${value}`)) }))}
    bind:values={outcome.effects}
  />
{/if}
{#if !blast}
  <PickOne
    label={t('verdict.critical')}
    choices={([undefined, 'attacker', 'defender'] as const).map((value) => ({
      value,
      label: t(`verdict.critical.${value ?? 'none'}`),
    }))}
    bind:value={outcome.critical}
  />
{/if}
