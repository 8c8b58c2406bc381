<script lang="ts">
  import { untrack } from 'svelte';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import type { SheetEditorProps } from '#client/ruleset-ui/parts.ts';
  import Attributes from './Attributes.svelte';
  import Implants from './Implants.svelte';
  import Weapons from './Weapons.svelte';

  let { initial, house, onchange }: SheetEditorProps<SonsOfFreedom> = $props();

  let sheet = $state(untrack(() => $state.snapshot(initial)));
  $effect(() => onchange($state.snapshot(sheet)));
</script>

<Attributes {house} bind:sheet />
<Implants {house} bind:sheet />
<Weapons {house} bind:weapons={sheet.weapons} />
