<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Outcome } from '#shared/encounter/events.ts';
  import { blowEffects } from '#shared/rulesets/sons-of-freedom/constants.ts';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import { blockedText, outcomeDetails } from '#shared/text/roll-lines.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import { currentHighlight } from '#client/features/stage/highlight.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import NumberField from '#client/ui/NumberField.svelte';
  import PickMany from '#client/ui/PickMany.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Spans from '#client/ui/Spans.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import TextArea from '#client/ui/TextArea.svelte';

  let { answering, computed }: { answering: Answering<SonsOfFreedom>; computed: Outcome } = $props();
  const narration = untrack(() => answering.narration());
  const { table } = untrack(() => answering);

  let open = $state<'adjust' | 'sendBack'>();
  const onclose = (): void => (open = undefined);

  let outcome = $state(
    untrack(() => ({
      hit: computed.hit,
      damage: computed.damage ?? 0,
      critical: computed.critical,
      effects: blowEffects.filter((effect) => computed.effects?.includes(effect)),
    })),
  );
  const exchange = $derived([currentHighlight(table)].find((shown) => shown?.kind === 'exchange'));
  const defence = $derived(exchange?.defence);
  /** On a phone this card leaves the stage no room for the posts that the verdict is about. */
  const phone = new MediaQuery('(max-width: 999px)');
  const note = table.remember('send-back-note', '');

  async function sendBack(part: 'attack' | 'defence'): Promise<void> {
    const typed = note.value;
    if (await table.answer(answering.prompt, { type: 'sendBack', part, narration: typed })) note.forgetIf(typed);
  }
</script>

{#if phone.current}
  {#each [exchange?.attack, defence] as post, index (index)}
    {#if post?.text}<p class="post"><strong>{post.who.name}:</strong> {post.text}</p>{/if}
  {/each}
{/if}
<div class="panel">
  <p class="eyebrow">{t('verdict.computed')}</p>
  <p class="number">
    {computed.hit
      ? t('stage.hitFor', { damage: computed.damage })
      : (blockedText(t, defence?.roll) ?? t('stage.missed'))}
  </p>
  {#each outcomeDetails(t, computed) as spans, index (index)}<p class="hint"><Spans {spans} /></p>{/each}
</div>
<NarrationBox label={t('verdict.effect')} prompt={answering.prompt} {narration} />
<div class="row fill">
  <button
    type="button"
    class="button primary"
    onclick={() => answering.play({ type: 'verdict', ruling: 'confirm' }, narration)}
  >
    {t('verdict.confirm')}
  </button>
  <button type="button" class="button" onclick={() => (open = 'adjust')}>{t('verdict.adjust')}</button>
  <button type="button" class="button" onclick={() => (open = 'sendBack')}>{t('verdict.sendBack')}</button>
  <button
    type="button"
    class="button danger"
    onclick={() => answering.play({ type: 'verdict', ruling: 'void' }, narration)}
  >
    {t('verdict.void')}
  </button>
</div>

{#if open === 'adjust'}
  <Dialog
    title={t('verdict.adjust')}
    {onclose}
    onsubmit={() => answering.play({ type: 'verdict', ruling: 'adjust', outcome }, narration)}
  >
    <Switch label={t('verdict.hit')} bind:checked={outcome.hit} />
    {#if outcome.hit}
      <NumberField label={capitalised(t('term.damage'))} min={0} bind:value={outcome.damage} />
      <PickMany
        label={t('verdict.effects')}
        choices={blowEffects.map((value) => ({ value, label: capitalised(t(`term.${value}`)) }))}
        bind:values={outcome.effects}
      />
    {/if}
    <PickOne
      label={t('verdict.critical')}
      choices={([undefined, 'attacker', 'defender'] as const).map((value) => ({
        value,
        label: t(`verdict.critical.${value ?? 'none'}`),
      }))}
      bind:value={outcome.critical}
    />
    {#snippet footer()}<button class="button primary">{t('verdict.apply')}</button>{/snippet}
  </Dialog>
{:else if open === 'sendBack'}
  <Dialog title={t('verdict.sendBack')} {onclose}>
    <p class="hint">{t('verdict.sendBack.hint')}</p>
    <TextArea label={t('verdict.sendBack.note')} bind:value={note.value} />
    {#snippet footer()}
      <button type="button" class="button" onclick={() => sendBack('attack')}>{t('verdict.sendBack.attack')}</button>
      <button type="button" class="button" onclick={() => sendBack('defence')}>{t('verdict.sendBack.defence')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .post {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .panel {
    padding: 10px 14px;
  }
  .number {
    font-size: 1.25rem;
  }
</style>
