<script lang="ts">
  import type { Prompt } from '#shared/encounter/model.ts';
  import { optionsFor } from '#shared/encounter/options.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';

  let { prompt, onclose }: { prompt: Prompt; onclose(): void } = $props();
  const table = useTable();
  const { rules, fight } = $derived(table);

  const names = $derived({
    name: table.nameOf(prompt.fighter),
    other: table.nameOf(prompt.other),
    part: 'part' in prompt ? String(prompt.part) : undefined,
    turn: fight.turn ? table.nameOf(fight.turn.fighter) : '',
  });
  const isPlayers = $derived(prompt.kind !== 'initiative' && !table.isMine(prompt));

  // The player may answer while the GM reads this.
  $effect(() => {
    if (!fight.prompts.some(({ number }) => number === prompt.number)) onclose();
  });

  /** What the turn timer would do. Where the table requires a narration, it says who answered. */
  function answerForPlayer(): void {
    const move = rules.fallback(fight, prompt);
    const option = optionsFor(rules, fight, prompt).find((each) => each.move.type === move.type);
    void table.answer(prompt, { ...move, narration: option?.requires ? t('skip.narration') : undefined });
  }
</script>

<Dialog title={t('skip.title')} grave {onclose}>
  <p>
    {t(`skip.${prompt.kind}`, names)}
    {names.turn && t('skip.endsTurn', names)}
  </p>
  {#if isPlayers}<p class="hint">{t('skip.answer.hint', { ...names, kind: prompt.kind })}</p>{/if}
  {#snippet footer()}
    {#if isPlayers}
      <button type="button" class="button primary" data-autofocus onclick={answerForPlayer}>
        {t('skip.answer', names)}
      </button>
    {:else}
      <button type="button" class="button" data-autofocus onclick={onclose}>{t('common.cancel')}</button>
    {/if}
    <button type="button" class="button danger" onclick={() => table.answer(prompt, { type: 'skip' })}>
      {t('skip.anyway')}
    </button>
  {/snippet}
</Dialog>
