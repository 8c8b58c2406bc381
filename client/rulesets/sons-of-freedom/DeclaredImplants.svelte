<script lang="ts">
  import { type ImplantId, isImplant } from '#shared/rulesets/sons-of-freedom/implants.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import PickMany from '#client/ui/PickMany.svelte';

  let { declarable, without = $bindable() }: { declarable: string[]; without: ImplantId[] } = $props();

  const implants = $derived(declarable.filter(isImplant));
  const allBut = (some: ImplantId[]): ImplantId[] => implants.filter((id) => !some.includes(id));
</script>

{#if implants.length > 0}
  <PickMany
    label={t('d6.implants')}
    choices={implants.map((value) => ({ value, label: capitalised(t(`term.${value}`)) }))}
    bind:values={() => allBut(without), (declared) => (without = allBut(declared))}
  />
{/if}
