<!-- A version that is not approved, for its owner and the referees. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CharacterPage } from '#shared/community/views.ts';
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import { sheetFlags } from '#shared/compendium/house.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { holdOnChange } from '#client/ui/taps.ts';
  import TextArea from '#client/ui/TextArea.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import SheetFlags from '../fighters/SheetFlags.svelte';
  import SheetView from '../fighters/SheetView.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { statusText } from './phrases.ts';
  import Section from './Section.svelte';
  import SheetChanges from './SheetChanges.svelte';

  let { character, compendium }: { character: CharacterPage; compendium: Compendium } = $props();
  const community = useCommunity();
  const { rules } = community;

  /** The character as a referee began to read them, so that a later edit is never approved unseen. */
  let read = $state.raw(untrack(() => character));
  const isOwn = $derived(character.owner.id === community.you?.id);
  const awaitsReferee = $derived(community.isReferee && character.proposal?.returned === undefined);
  const reviews = $derived(awaitsReferee && (!isOwn || community.isFounder));
  const shown = $derived(reviews && !isOwn ? read : character);
  const { approved, proposed } = $derived(shown.versions);
  const returned = $derived(character.proposal?.returned);
  const note = new Remembered(`${community.id}:note:${untrack(() => character.id)}`, '');

  async function review(approve: boolean): Promise<void> {
    if (community.isBusy) return;
    const command = { character: shown.id, revision: shown.revision, approve, note: approve ? undefined : note.value };
    if (!(await community.send({ type: 'reviewCharacter', ...command }))) return;
    note.forget();
    toast(t(approve ? 'community.review.approved' : 'community.review.returned'));
  }
</script>

{#if proposed}
  {const fights = $derived(rules.capacity(proposed.sheet) > 0)}
  <Section title={statusText(character) ?? ''} boxed>
    {#if returned !== undefined}<p class="notice note">{returned || t('community.review.noNote')}</p>{/if}
    {#if approved}
      <p class="hint">{t('community.review.keeps')}</p>
      <SheetChanges before={approved} after={proposed} />
      <details>
        <summary>{t('community.review.whole')}</summary>
        <SheetView {rules} sheet={proposed.sheet} />
      </details>
    {:else}
      <SheetView {rules} sheet={proposed.sheet} />
      {#if reviews}
        <details>
          <summary>{t('community.review.details')}</summary>
          <SheetChanges after={proposed} />
        </details>
      {/if}
    {/if}
    <SheetFlags flags={sheetFlags(rules, proposed.sheet, compendium)} />
    {#if !fights}<p class="problem">{t('community.review.cannotFight')}</p>{/if}
    {#if reviews}
      <TextArea label={t('community.review.note')} bind:value={note.value} />
      <div class="row fill" {@attach holdOnChange(() => shown.revision === character.revision)}>
        {#if shown.revision === character.revision}
          <button type="button" class="button" aria-disabled={community.isBusy} onclick={() => review(false)}>
            {t('community.review.return')}
          </button>
          {#if fights}<button
              type="button"
              class="button primary"
              aria-disabled={community.isBusy}
              onclick={() => review(true)}
            >
              {t('community.review.approve')}
            </button>{/if}
        {:else}
          <p class="notice" role="alert">{t('community.review.overtaken')}</p>
          <button type="button" class="button" onclick={() => (read = character)}>
            {t('community.review.reread')}
          </button>
        {/if}
      </div>
    {:else if awaitsReferee}
      <p class="hint">{t('refusal.own-character')}</p>
    {/if}
  </Section>
{/if}

<style>
  .note {
    white-space: pre-wrap;
  }
</style>
