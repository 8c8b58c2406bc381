<script lang="ts" generics="T">
  import type { Choice } from './choice.ts';
  import Pill from './Pill.svelte';

  let { label, choices, values = $bindable() }: { label: string; choices: Choice<T>[]; values: T[] } = $props();

  function toggle(value: T): void {
    values = values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
  }
</script>

<fieldset>
  <legend class="label">{label}</legend>
  <div class="row">
    {#each choices as choice (choice.value)}
      <Pill {choice} type="checkbox" checked={values.includes(choice.value)} onchange={() => toggle(choice.value)} />
    {/each}
  </div>
</fieldset>
