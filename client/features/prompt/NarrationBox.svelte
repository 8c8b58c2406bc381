<script lang="ts">
  import type { Prompt } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import FormattedArea from '#client/ui/FormattedArea.svelte';
  import type { Narration } from './narration.ts';

  interface Props {
    label: string;
    prompt: Prompt;
    narration: Narration;
    required?: boolean;
  }
  let { label, prompt, narration, required = false }: Props = $props();
  const table = useTable();

  /** Once the move is on its way, more typing would not go with it. */
  const readonly = $derived(table.answerTo(prompt) !== undefined);
</script>

<FormattedArea {label} {required} {readonly} bind:value={() => narration.text, (text) => (narration.text = text)} />
