<script lang="ts">
  import type { Acted, Tested } from '#shared/encounter/events.ts';
  import type { Rolled } from '#shared/table/events.ts';
  import { lineFor } from '#shared/text/lines.ts';
  import { capitalised, checkText, personText } from '#shared/text/phrases.ts';
  import { isFormatted } from '#shared/text/rich-text.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import RichText from '#client/ui/RichText.svelte';
  import Spans from '#client/ui/Spans.svelte';
  import RollDisplay from './RollDisplay.svelte';

  let { event }: { event: (Tested | Acted | Rolled) & { private?: true } } = $props();
  const room = 4;
</script>

{#if event.type === 'rolled'}
  <p class="eyebrow">{[personText(t, event.by.name), event.expression, event.label].filter(Boolean).join(' · ')}</p>
  <div class="rolls">
    {#each event.results.slice(0, room) as { dice, total, discarded, fate, success }, index (index)}
      <RollDisplay
        roll={{ total, dice: fate ? [] : dice.filter((_, at) => !discarded?.includes(at)) }}
        caption={success === undefined
          ? undefined
          : t(success ? 'detail.success' : 'detail.failure', { critical: false })}
      />
    {/each}
  </div>
  {#if event.results.length > room}<p class="hint">{t('stage.more')}</p>{/if}
{:else if event.type === 'tested'}
  {const { who, check, roll, difficulty, outcome, critical } = $derived(event)}
  <p class="eyebrow">{who.name} · {checkText(t, check)}</p>
  <RollDisplay {roll} side={who.side} caption={outcome && capitalised(t('detail.difficulty', { difficulty }))} />
  {#if outcome}<p class={['result', { drama: critical || outcome === 'twist' }]}>
      {t(`detail.${outcome}`, { critical })}
    </p>{/if}
{:else}
  <div class="rolls">
    {#each event.rolls ?? [] as roll, index (index)}
      <RollDisplay {roll} side={event.who.side} caption={capitalised(t(`term.${roll.kind}`))} />
    {/each}
  </div>
  <p class="result"><Spans spans={lineFor(t, event).title} /></p>
{/if}
{#if 'text' in event && event.text}<blockquote>
    <RichText text={event.text} formatted={isFormatted(event)} quoted />
  </blockquote>{/if}
{#if event.private}<p class="notice">{t('stage.secret')}</p>{/if}

<style>
  .rolls {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 16px 32px;
  }
</style>
