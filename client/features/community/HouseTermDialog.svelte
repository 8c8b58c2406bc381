<!-- The rule behind a term, with what the house adds. Without a connection it is the book's alone. -->
<script lang="ts">
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import type { Label } from '#shared/encounter/model.ts';
  import TermDialog from '../rules/TermDialog.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { Reading } from './reading.svelte.ts';

  let { term, onclose }: { term: Label; onclose(): void } = $props();
  const { rules } = useCommunity();
  const house = new Reading<Compendium>(() => '/compendium');
</script>

{#if house.value || house.refusal}
  <TermDialog {term} within={{ ruleset: rules.id, compendium: house.value }} {onclose} />
{/if}
