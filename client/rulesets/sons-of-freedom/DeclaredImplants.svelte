<script lang="ts">
  import { implantLabel } from '#shared/rulesets/sons-of-freedom/implants.ts';
  import { capitalised, labelText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import PickMany from '#client/ui/PickMany.svelte';

  let { declarable, without = $bindable() }: { declarable: string[]; without: string[] } = $props();

  const allBut = (some: string[]): string[] => declarable.filter((id) => !some.includes(id));
</script>

{#if declarable.length > 0}
  <PickMany
    label={t('d6.implants')}
    choices={declarable.map((value) => ({ value, label: capitalised(labelText(t, implantLabel(value))) }))}
    bind:values={() => allBut(without), (declared) => (without = allBut(declared))}
  />
{/if}
