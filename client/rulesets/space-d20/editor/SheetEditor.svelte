<script lang="ts">
  import { untrack } from 'svelte';
  import { speedOf } from '#shared/rulesets/space-d20/sheet.ts';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import type { SheetEditorProps } from '#client/ruleset-ui/parts.ts';
  import Abilities from './Abilities.svelte';
  import Advantages from './Advantages.svelte';
  import Basics from './Basics.svelte';
  import Gear from './Gear.svelte';
  import Skills from './Skills.svelte';

  let { initial, house, onchange }: SheetEditorProps<SpaceD20> = $props();

  let sheet = $state(untrack(() => $state.snapshot(initial)));
  $effect(() => onchange($state.snapshot(sheet)));
</script>

<Basics {house} bind:sheet />
<Skills {house} bind:sheet />
<Advantages bind:advantages={sheet.advantages} totalSpeed={speedOf(sheet)} />
<Gear {house} bind:sheet />
<Abilities {house} bind:abilities={sheet.abilities} />
