<script lang="ts">
  import { rollSpans } from '#shared/text/phrases.ts';
  import { isFormatted } from '#shared/text/rich-text.ts';
  import { attackCaption, targetsText } from '#shared/text/roll-lines.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import RichText from '#client/ui/RichText.svelte';
  import { sideColour } from '#client/ui/sides.ts';
  import Spans from '#client/ui/Spans.svelte';
  import Term from '#client/ui/Term.svelte';
  import type { Exchange } from './highlight.ts';
  import { resultText } from './result.ts';
  import RollDisplay from './RollDisplay.svelte';

  let { exchange, parts }: { exchange: Exchange; parts: Exchange[] } = $props();
  const { attack, note, closing } = $derived(exchange);
</script>

<p class="eyebrow">
  {t('event.attacked', { who: attack.who.name, target: targetsText(t, attack) })} ·
  <Term term={attack.weapon}>{attackCaption(t, attack)}</Term>
</p>
<RollDisplay roll={attack.roll} side={attack.who.side} />
{#if attack.text}<blockquote><RichText text={attack.text} formatted={isFormatted(attack)} quoted /></blockquote>{/if}
<ul class="stack tight">
  {#each parts as part (part.attack.target.id)}
    {const { target } = $derived(part.attack)}
    <li>
      <strong style:color={sideColour(target.side)}>{target.name}:</strong>
      <strong>{resultText(part) ?? t(part.defence ? 'stage.awaitsVerdict' : 'stage.awaitsDefence')}</strong>
      {#if part.defence?.roll}<p class="hint"><Spans spans={rollSpans(t, part.defence.roll)} /></p>{/if}
      {#if part.defence?.text}<blockquote>
          <RichText text={part.defence.text} formatted={isFormatted(part.defence)} quoted />
        </blockquote>{/if}
    </li>
  {/each}
</ul>
{#if closing}<blockquote><RichText {...closing} quoted /></blockquote>{/if}
{#if note}<p class="notice">{t('stage.note', { text: '' })}<RichText {...note} /></p>{/if}
