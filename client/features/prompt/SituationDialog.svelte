<script lang="ts">
  import { untrack } from 'svelte';
  import { signed } from '#shared/base/words.ts';
  import { mostSituation } from '#shared/encounter/rolls.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import NumberField from '#client/ui/NumberField.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import type { SituationDraft } from './situation.ts';

  let { draft, onclose }: { draft: SituationDraft; onclose(): void } = $props();
  const { table, prompt } = untrack(() => draft.answering);

  const isOpen = $derived(table.fight.prompts.some(({ number }) => number === prompt.number));

  // The clock or a GM may answer in the meantime.
  $effect(() => {
    if (!isOpen) onclose();
  });

  function onsubmit(): void {
    draft.apply();
    onclose();
  }

  function remove(): void {
    draft.forget();
    onclose();
  }
</script>

{#if isOpen}
  {const { value, reason } = $derived(draft.typed)}
  <Dialog title={t('situation.title')} {onclose} {onsubmit}>
    <p class="hint">{t('situation.hint')}</p>
    <NumberField
      label={t('situation.value')}
      min={-mostSituation}
      max={mostSituation}
      bind:value={() => value, (typed) => draft.type({ value: typed })}
    />
    <TextField
      label={t('situation.reason')}
      placeholder={t('situation.example')}
      required
      pattern=".*\S.*"
      data-autofocus
      bind:value={() => reason, (typed) => draft.type({ reason: typed })}
    />
    {#snippet footer()}
      {#if draft.applied}<button type="button" class="button" onclick={remove}>{t('situation.remove')}</button>{/if}
      <button class="button primary" disabled={value === 0}>{t('situation.apply', { value: signed(value) })}</button>
    {/snippet}
  </Dialog>
{/if}
