<script lang="ts">
  import { showsSomething } from '#shared/base/names.ts';
  import type { FighterView } from '#shared/encounter/model.ts';
  import { personText } from '#shared/text/phrases.ts';
  import type { Voice } from '#client/connection/outbox.svelte.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { fighterChoice } from '../fighters/choices.ts';
  import { speakingAt } from './voice.ts';
  import VoiceEmblem from './VoiceEmblem.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  /** The last name typed for each hidden fighter, and under '' for nobody in particular. */
  const names = table.remember<Record<string, string>>('voice-names', {});
  let naming = $state.raw<Voice>();

  const now = $derived(speakingAt(table));
  const fighters = $derived(
    table.isGm ? table.fighters.filter(({ id }) => table.owns(id) || !table.view.owners[id]) : table.own,
  );
  const typed = $derived(names.value[naming?.fighter ?? ''] ?? '');
  const name = $derived(showsSomething(typed) ? typed.replace(/\p{Cc}/gu, ' ').trim() : undefined);

  function choose(voice: Voice): void {
    table.chatVoice.value = voice;
    onclose();
  }

  function pick({ id, hidden }: FighterView): void {
    if (hidden) naming = { fighter: id };
    else choose({ fighter: id });
  }
</script>

{#snippet option(label: string, chosen: boolean, onclick: () => void, speaker?: FighterView, lent = false)}
  <button type="button" class="button" aria-current={chosen} {onclick}>
    <VoiceEmblem {speaker} {lent} />
    <span class="grow">{label}</span>
  </button>
{/snippet}

<Dialog
  title={t('voice.title')}
  {onclose}
  onsubmit={() => naming && choose({ ...naming, name: name ?? t('event.someVoice') })}
>
  {#if naming}
    {#if naming.fighter}<p>{t('voice.hidden', { name: table.nameOf(naming.fighter) })}</p>{/if}
    <TextField
      label={t('voice.name')}
      placeholder={naming.fighter && t('event.someVoice')}
      required={!naming.fighter}
      problem={typed && !name ? t('voice.blank') : undefined}
      bind:value={() => typed, (value) => (names.value = { ...names.value, [naming?.fighter ?? '']: value })}
      {@attach (input) => input.focus()}
    />
    <div class="row fill">
      <button type="button" class="button" onclick={() => (naming = undefined)}>{t('voice.back')}</button>
      <button class="button primary">{t('voice.use')}</button>
    </div>
  {:else}
    <div class="voices stack tight">
      {@render option(
        t('voice.self', { name: personText(t, table.view.seats[table.you.seat ?? '']?.name) }),
        now.name === undefined,
        () => choose({}),
      )}
      {#if table.isGm}
        {@render option(t('voice.other'), !now.fighter && now.name !== undefined, () => (naming = {}), undefined, true)}
      {/if}
      {#each fighters as fighter (fighter.id)}
        {@render option(fighterChoice(fighter).label, now.fighter?.id === fighter.id, () => pick(fighter), fighter)}
      {/each}
    </div>
    <p class="hint">{t('voice.hint')}</p>
  {/if}
</Dialog>

<style>
  .voices {
    --avatar-size: 32px;
  }
  .voices .button {
    gap: 10px;
    padding-inline: 8px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .voices .button[aria-current='true'] {
    border-color: var(--text);
    box-shadow: inset 0 0 0 1px var(--text);
  }
</style>
