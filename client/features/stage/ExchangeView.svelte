<script lang="ts">
  import type { Label } from '#shared/encounter/model.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import { isFormatted } from '#shared/text/rich-text.ts';
  import { attackCaption } from '#shared/text/roll-lines.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import ModifierChips from '#client/ui/ModifierChips.svelte';
  import RichText from '#client/ui/RichText.svelte';
  import { sideColour } from '#client/ui/sides.ts';
  import Term from '#client/ui/Term.svelte';
  import FaceOff from './FaceOff.svelte';
  import type { Exchange } from './highlight.ts';
  import { resultText } from './result.ts';
  import RollDisplay from './RollDisplay.svelte';

  let { exchange }: { exchange: Exchange } = $props();
  const { attack, defence, outcome, note, closing } = $derived(exchange);

  /** Beyond this a narration is prose to read, not a caption. */
  const postLength = 240;
  /** Each side keeps its place on the stage, whoever attacks. */
  const flipped = $derived(attack.who.side > attack.target.side);
  const narrations = $derived(
    [attack, defence, { who: attack.who, ...closing }].flatMap((part) => (part?.text ? part : [])),
  );
  const captionOf = ({ kind }: Label): string => capitalised(t(`term.${kind}`));
  const result = $derived(resultText(exchange));
</script>

<FaceOff sides={flipped ? [[attack.target], [attack.who]] : [[attack.who], [attack.target]]} />
<p class="eyebrow">
  {t('event.attacked', { who: attack.who.name, target: attack.target.name })} ·
  <Term term={attack.weapon}>{attackCaption(t, attack)}</Term>
</p>
{#if defence?.roll}
  <div class={['versus', { flipped }]}>
    <RollDisplay roll={attack.roll} side={attack.who.side} caption={captionOf(attack.roll)} mirrored={flipped} />
    <span class="against number">{t('stage.against')}</span>
    <RollDisplay roll={defence.roll} side={defence.who.side} caption={captionOf(defence.roll)} mirrored={!flipped} />
  </div>
{:else}
  <RollDisplay roll={attack.roll} side={attack.who.side} />
{/if}

{#if result}
  <p class="result">
    {#if outcome?.critical}<span class="drama">{t(`detail.critical.${outcome.critical}`)}</span>{/if}
    {#if outcome?.critical !== 'defender' || outcome.hit}{result}{/if}
  </p>
{/if}
{#if outcome?.hit}
  {const { damageRoll, save, soak, effects = [] } = $derived(outcome)}
  <div class="row">
    {#if damageRoll}
      <span class="chip">{t('stage.damageRoll', { dice: damageRoll.expression ?? '', total: damageRoll.total })}</span>
      <ModifierChips modifiers={damageRoll.modifiers} />
    {:else if soak}
      <span class="chip">{captionOf(attack.roll)} {attack.roll.total}</span>
    {/if}
    {#if save}
      <Term term={save.roll} chip>
        {captionOf(save.roll)}
        {t('detail.versus', { attack: save.roll.total, defence: save.against })}
      </Term>
    {/if}
    <ModifierChips modifiers={soak} />
    {#each effects as kind (kind)}<Term term={{ kind }} chip>{captionOf({ kind })}</Term>{/each}
  </div>
{/if}
{#each narrations as part, index (index)}
  {const { text = '', who } = $derived(part)}
  <blockquote class={{ post: text.length > postLength }}>
    {#if narrations.length > 1}<cite style:color={sideColour(who.side)}>{who.name}:</cite>{/if}<RichText
      {text}
      formatted={isFormatted(part)}
      quoted
    />
  </blockquote>
{/each}
{#if note}<p class="notice">{t('stage.note', { text: '' })}<RichText {...note} /></p>{/if}

<style>
  .versus {
    display: flex;
    gap: 4px;
    width: min(100%, 860px);
  }
  .versus > :global(.stack) {
    flex: 1 1 0;
  }
  .flipped {
    flex-direction: row-reverse;
  }
  .against {
    color: var(--dim);
    font-size: clamp(0.8125rem, 3cqi, 1.375rem);
    line-height: var(--die-size);
  }
  cite {
    margin-right: 0.35em;
    font-style: normal;
    font-weight: 600;
  }
  .post {
    text-align: left;
  }
  /* A phone may show only the top of the stage, so the result comes first there. */
  @container highlight (max-width: 480px) {
    .eyebrow {
      order: -2;
    }
    .result {
      order: -1;
    }
  }
</style>
