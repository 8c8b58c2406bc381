<script lang="ts">
  import { listText, personText } from '#shared/text/phrases.ts';
  import { refusalText } from '#shared/text/translator.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import type { ChatLine, Roll, Say } from './chat-line.ts';

  /** How the chat box reads its line, for any line but a plain message. */
  let { line, onchoose }: { line: ChatLine; onchoose(reading: Roll | Say): void } = $props();
  const table = useTable();

  function describe(reading: Roll | Say): string {
    if (reading.kind === 'roll') return t(reading.label ? 'chat.rollLabelled' : 'chat.roll', { ...reading });
    if (!reading.to) return t('chat.asMessage');
    const names = reading.to.map((seat) => personText(t, table.view.seats[seat]?.name));
    return t('chat.whisperTo', { name: listText(t, names) || t('person.gm') });
  }
</script>

{#snippet choice(reading: Roll | Say)}
  <button type="button" class="button" onclick={() => onchoose(reading)}>{describe(reading)}</button>
{/snippet}

{#if line.kind === 'unclear'}
  <div class="row" role="group" aria-label={t('chat.unclear')}>
    <p class="hint">{t('chat.unclear')}</p>
    {#each line.readings as reading, index (index)}{@render choice(reading)}{/each}
  </div>
{:else if line.kind === 'bad-roll'}
  {const { problem, position, limit = 0 } = $derived(line.failure)}
  <div class="row">
    <p class="problem grow">{refusalText(t, { code: 'bad-expression', facts: { problem, position, limit } })}</p>
    {#if line.otherwise}{@render choice(line.otherwise)}{/if}
  </div>
{:else if line.kind === 'problem'}
  <p class="problem">{t(`chat.${line.problem}`)}</p>
{:else if line.kind === 'roll' || line.to}
  <p class="hint clip">{describe(line)}</p>
{/if}

<style>
  .button {
    max-width: 100%;
    overflow-wrap: anywhere;
  }
</style>
