<script lang="ts">
  import { untrack } from 'svelte';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import type { SheetEditorProps } from '#client/ruleset-ui/parts.ts';
  import Abilities from './Abilities.svelte';
  import Advantages from './Advantages.svelte';
  import Basics from './Basics.svelte';
  import Gear from './Gear.svelte';
  import Skills from './Skills.svelte';

  let { initial, onchange }: SheetEditorProps<SpaceD20> = $props();

  let sheet = $state(untrack(() => $state.snapshot(initial)));
  $effect(() => onchange($state.snapshot(sheet)));
</script>

<Basics bind:sheet />
<Skills bind:sheet />
<Advantages bind:sheet />
<Gear bind:sheet />
<Abilities bind:abilities={sheet.abilities} />
