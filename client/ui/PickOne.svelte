<script lang="ts" generics="T">
  import type { Choice } from './choice.ts';
  import Pill from './Pill.svelte';

  let { label, choices, value = $bindable() }: { label: string; choices: Choice<T>[]; value: T } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="label">{label}</legend>
  <div class="row">
    {#each choices as choice (choice.value)}
      <Pill {choice} type="radio" {name} checked={choice.value === value} onchange={() => (value = choice.value)} />
    {/each}
  </div>
</fieldset>
