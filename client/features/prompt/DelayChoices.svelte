<script lang="ts">
  import type { Prompt } from '#shared/encounter/model.ts';
  import { optionsFor } from '#shared/encounter/options.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { prompt }: { prompt: Prompt } = $props();
  const table = useTable();

  const option = $derived(optionsFor(table.rules, table.fight, prompt).find(({ move }) => move.type === 'delay'));
</script>

<fieldset>
  <legend class="label">{t('actions.delay')}</legend>
  {#if option?.barred}
    <p class="hint">{t(`refusal.${option.barred}`)}</p>
  {:else}
    <div class="row">
      {#each option?.targets ?? [] as target (target)}
        <button type="button" class="button" onclick={() => table.answer(prompt, { type: 'delay', target })}>
          {t('actions.delayBehind', { name: table.nameOf(target) })}
        </button>
      {/each}
    </div>
  {/if}
</fieldset>
