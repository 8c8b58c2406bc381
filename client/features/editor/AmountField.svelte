<script lang="ts">
  import { amountIn, mostAmount } from '#shared/reading/amounts.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';

  let { field, value = $bindable() }: { field: 'money' | 'experience'; value: number | undefined } = $props();

  /** What was typed, and the value that it left. It shows until someone else changes that value. */
  let typed = $state<{ text: string; value: number | undefined }>();
  const text = $derived(typed && typed.value === value ? typed.text : `${value ?? ''}`);

  const isClear = (written: string): boolean => written.trim() === '' || amountIn(field, written)?.more === false;

  function type(written: string): void {
    if (isClear(written)) value = amountIn(field, written)?.value;
    typed = { text: written, value };
  }
</script>

<!-- A number box would take the `1.000` of a Brazilian for 1. -->
<TextField
  label={capitalised(t(`term.${field}`))}
  inputmode="numeric"
  placeholder="0"
  problem={isClear(text) ? undefined : t('editor.amount', { most: mostAmount })}
  bind:value={() => text, type}
/>
