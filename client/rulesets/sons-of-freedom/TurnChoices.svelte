<script lang="ts">
  import { untrack } from 'svelte';
  import type { OnMap } from '#client/features/map/load.svelte.ts';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import DelayChoices from '#client/features/prompt/DelayChoices.svelte';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import OptionButton from '#client/features/prompt/OptionButton.svelte';
  import RollPreview from '#client/features/prompt/RollPreview.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import AttackDialog from './AttackDialog.svelte';
  import ImproviseDialog from './ImproviseDialog.svelte';

  let { answering, onMap }: { answering: Answering<SonsOfFreedom>; onMap?: OnMap } = $props();
  const narration = untrack(() => answering.narration('more'));
  const flight = untrack(() => answering.narration('flee'));

  let open = $state<'attack' | 'flee' | 'more' | 'improvise'>();
  const onclose = (): void => (open = undefined);
  /** With nobody in reach, the button still shows how far off they are. */
  const barred = $derived([answering.barred('attack')].find((code) => code !== 'none-in-reach'));
  const forum = $derived(answering.fight.houseRules.pace === 'forum');
  const lacksGm = $derived(answering.table.view.settings.practice && !answering.table.isGm);

  function surrender(): void {
    // The answer is for this prompt, even if the table moves on while the question is open.
    const { table, prompt } = answering;
    const move = { type: 'surrender', narration: narration.text.trim() || undefined };
    const warning = t('d6.surrender.warning', { name: table.nameOf(prompt.fighter) });
    void confirmThen(t('d6.surrender'), warning, async () => (await table.answer(prompt, move)) && narration.forget());
  }
</script>

<div class={['row fill', { tight: onMap }]}>
  <OptionButton label={t('actions.attack')} {barred} primary onchoose={onMap?.attack ?? (() => (open = 'attack'))} />
  {#if onMap}<OptionButton
      label={t('map.move')}
      barred={answering.barred('door') && answering.barred('walk')}
      onchoose={onMap.walk}
    />{/if}
  {#if answering.prompt.kind === 'opportunity'}
    <OptionButton label={t('actions.decline')} onchoose={() => answering.play({ type: 'decline' })} />
  {:else}
    <OptionButton label={t('d6.flee')} barred={answering.barred('flee')} onchoose={() => (open = 'flee')} />
    <OptionButton
      label={t('d6.pass')}
      primary={barred !== undefined}
      onchoose={() => answering.play({ type: 'pass' })}
    />
    <OptionButton label={t('d6.more')} onchoose={() => (open = 'more')} />
  {/if}
</div>
{#if barred}<p class="hint">{t(`refusal.${barred}`)}</p>{/if}

{#if open === 'attack'}
  <AttackDialog {answering} {onclose} />
{:else if open === 'flee'}
  <Dialog title={t('d6.flee')} {onclose} onsubmit={() => answering.play({ type: 'flee' }, flight)}>
    <p class="hint">{t('d6.flee.hint')}</p>
    <RollPreview preview={answering.preview({ type: 'flee' })} />
    <NarrationBox
      label={t('d6.narrate.flee', { forum })}
      required={forum}
      prompt={answering.prompt}
      narration={flight}
    />
    {#snippet footer()}<button class="button primary" data-autofocus>{t('d6.flee.roll')}</button>{/snippet}
  </Dialog>
{:else if open === 'improvise'}
  <ImproviseDialog {answering} {onclose} />
{:else if open === 'more'}
  <Dialog title={t('d6.more')} {onclose}>
    <div class="stack tight">
      <OptionButton
        label={t('d6.improvise')}
        barred={lacksGm ? 'needs-gm' : undefined}
        onchoose={() => (open = 'improvise')}
      />
      <p class="hint">{t(lacksGm ? 'refusal.needs-gm' : 'd6.improvise.example')}</p>
    </div>
    <DelayChoices prompt={answering.prompt} />
    <NarrationBox label={t('actions.narrate')} prompt={answering.prompt} {narration} />
    <div class="row fill">
      <button type="button" class="button" onclick={() => answering.play({ type: 'pass' }, narration)}>
        {t('d6.pass')}
      </button>
      <button type="button" class="button danger" onclick={surrender}>
        {t('d6.surrender')}
      </button>
    </div>
  </Dialog>
{/if}

<style>
  .tight > :global(.button) {
    padding-inline: 6px;
  }
</style>
