<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { sameJson } from '#shared/base/json.ts';
  import type { Defended, Outcome } from '#shared/encounter/events.ts';
  import type { WholePrompt } from '#shared/encounter/model.ts';
  import { blowEffects } from '#shared/rulesets/sons-of-freedom/constants.ts';
  import type { Moves } from '#shared/rulesets/sons-of-freedom/moves.ts';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import { isFormatted } from '#shared/text/rich-text.ts';
  import { blockedText, outcomeDetails } from '#shared/text/roll-lines.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import { currentHighlight } from '#client/features/stage/highlight.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import RichText from '#client/ui/RichText.svelte';
  import Spans from '#client/ui/Spans.svelte';
  import TextArea from '#client/ui/TextArea.svelte';
  import OutcomeFields from './OutcomeFields.svelte';

  let { answering }: { answering: Answering<SonsOfFreedom> } = $props();
  const narration = untrack(() => answering.narration());
  const { table } = untrack(() => answering);

  let open = $state<'adjust' | 'sendBack'>();
  const onclose = (): void => (open = undefined);

  const prompt: WholePrompt<SonsOfFreedom> = $derived(answering.prompt);
  const blast = $derived(Boolean(prompt.blast));
  const placeOf = ({ fighter }: { fighter: string }): number => table.fight.order.indexOf(fighter);
  /** A blast has one for each of the caught, queued in no order that a GM would know. */
  const verdicts = $derived(
    [prompt, ...(prompt.alongside ?? [])]
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map((each) => ({
        fighter: each.fighter,
        computed: (each.kind === 'verdict' && each.outcome) || { hit: false },
      })),
  );

  const editable = ({ hit, damage = 0, critical, effects }: Outcome): NonNullable<Moves['verdict']['outcome']> => ({
    hit,
    damage,
    critical,
    effects: blowEffects.filter((effect) => effects?.includes(effect)),
  });
  const drafts = $state(
    untrack(() => verdicts.map(({ fighter, computed }) => ({ fighter, computed, outcome: editable(computed) }))),
  );
  const isPending = (id: string): boolean => verdicts.some(({ fighter }) => fighter === id);

  function adjustment(): Moves['verdict'] {
    if (!blast) return { type: 'verdict', ruling: 'adjust', outcome: drafts[0]?.outcome };
    const changed = drafts.filter(
      ({ fighter, computed, outcome }) => isPending(fighter) && !sameJson(outcome, editable(computed)),
    );
    return {
      type: 'verdict',
      ruling: 'adjust',
      outcomes: Object.fromEntries(changed.map(({ fighter, outcome }) => [fighter, outcome])),
    };
  }

  const exchange = $derived([currentHighlight(table)].find((shown) => shown?.kind === 'exchange'));
  const parts = $derived(exchange?.parts ?? (exchange ? [exchange] : []));
  const defenceOf = (id: string): Defended | undefined => parts.find(({ attack }) => attack.target.id === id)?.defence;
  /** On a phone this card leaves the stage no room for the posts that the verdict is about. */
  const phone = new MediaQuery('(max-width: 999px)');
  const note = table.remember('send-back-note', '');

  async function sendBack(part: 'attack' | 'defence', of?: string): Promise<void> {
    const typed = note.value;
    if (await table.answer(answering.prompt, { type: 'sendBack', part, of, narration: typed })) note.forgetIf(typed);
  }
</script>

{#if phone.current}
  {#each [exchange?.attack, ...parts.map(({ defence }) => defence)] as post, index (index)}
    {#if post?.text}<p class="post">
        <strong>{post.who.name}:</strong>
        <RichText text={post.text} formatted={isFormatted(post)} />
      </p>{/if}
  {/each}
{/if}
<div class="panel">
  <p class="eyebrow">{t('verdict.computed')}</p>
  {#each verdicts as { fighter, computed } (fighter)}
    <p class="number">
      {blast ? `${table.nameOf(fighter)}: ` : ''}{computed.hit
        ? t('stage.hitFor', { damage: computed.damage })
        : (blockedText(t, defenceOf(fighter)?.roll) ?? t('stage.missed'))}
    </p>
    {#each outcomeDetails(t, computed) as spans, index (index)}<p class="hint"><Spans {spans} /></p>{/each}
  {/each}
</div>
<NarrationBox label={t('verdict.effect', { blast })} prompt={answering.prompt} {narration} />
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
  <Dialog title={t('verdict.adjust')} {onclose} onsubmit={() => answering.play(adjustment(), narration)}>
    {#each drafts as draft (draft.fighter)}
      {#if isPending(draft.fighter)}
        {#if blast}<h3>{table.nameOf(draft.fighter)}</h3>{/if}
        <OutcomeFields bind:outcome={draft.outcome} {blast} />
      {/if}
    {/each}
    {#snippet footer()}<button class="button primary">{t('verdict.apply')}</button>{/snippet}
  </Dialog>
{:else if open === 'sendBack'}
  <Dialog title={t('verdict.sendBack')} {onclose}>
    <p class="hint">{t('verdict.sendBack.hint')}</p>
    <TextArea label={t('verdict.sendBack.note')} bind:value={note.value} />
    <!-- A footer does not scroll, and a blast has a button for each of the caught. -->
    <div class="row fill">
      <button type="button" class="button" onclick={() => sendBack('attack')}>{t('verdict.sendBack.attack')}</button>
      {#each verdicts as { fighter } (fighter)}
        <button type="button" class="button" onclick={() => sendBack('defence', fighter)}>
          {blast ? t('verdict.sendBack.defenceOf', { name: table.nameOf(fighter) }) : t('verdict.sendBack.defence')}
        </button>
      {/each}
    </div>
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
    white-space: normal;
  }
</style>
