<script lang="ts" generics="T">
  import type { ClassValue } from 'svelte/elements';
  import type { Choice } from './choice.ts';

  interface Props {
    label: string;
    choices: Choice<T>[];
    value: T;
    hideLabel?: boolean;
    class?: ClassValue;
  }

  let { label, choices, value = $bindable(), hideLabel = false, class: classes }: Props = $props();
  const id = $props.id();
</script>

<div class={classes}>
  <label class={hideLabel ? 'visually-hidden' : 'label'} for={id}>{label}</label>
  <select {id} class="input" bind:value>
    {#each choices as choice (choice.value)}
      <option value={choice.value} disabled={choice.disabled}>{choice.label}</option>
    {/each}
  </select>
</div>
