<script lang="ts">
  import { untrack } from 'svelte';
  import type { ConditionEntry } from '#shared/compendium/compendium.ts';
  import type { EntryFieldsProps } from '#client/ruleset-ui/parts.ts';
  import ConditionFields from '../editor/ConditionFields.svelte';

  let { initial, onchange }: EntryFieldsProps = $props();

  let condition = $state(untrack(() => $state.snapshot(initial) as ConditionEntry));
  $effect(() => onchange($state.snapshot(condition)));
</script>

<ConditionFields bind:condition />
