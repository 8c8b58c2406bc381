<script lang="ts">
  import type { ClassValue } from 'svelte/elements';
  import { showsSomething } from '#shared/base/names.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';

  interface Props {
    label: string;
    value: string;
    required?: boolean;
    placeholder?: string;
    suggestions?: string[];
    problem?: string;
    class?: ClassValue;
  }

  let { value = $bindable(), required = false, suggestions, problem, ...rest }: Props = $props();
  const id = $props.id();

  let refused = $state(false);
  const blank = $derived(required && !showsSomething(value) && (refused || value !== ''));
</script>

<!-- A name pasted from a spreadsheet may bring a tab, which no name may hold. -->
<TextField
  {required}
  list={suggestions && id}
  problem={blank ? t('editor.required') : problem}
  oninvalid={() => (refused = true)}
  bind:value={() => value, (typed) => (value = typed.replace(/\p{Cc}/gu, ' '))}
  {...rest}
/>
{#if suggestions}
  <datalist {id}>
    {#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
  </datalist>
{/if}
