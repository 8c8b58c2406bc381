<script lang="ts">
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import DelayChoices from '#client/features/prompt/DelayChoices.svelte';
  import OptionButton from '#client/features/prompt/OptionButton.svelte';
  import RollPreview from '#client/features/prompt/RollPreview.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import TextArea from '#client/ui/TextArea.svelte';
  import AttackDialog from './AttackDialog.svelte';

  let { answering }: { answering: Answering<SonsOfFreedom> } = $props();

  let open = $state<'attack' | 'flee' | 'more'>();
  const onclose = (): void => (open = undefined);
  const barred = $derived(answering.barred('attack'));
  const forum = $derived(answering.fight.houseRules.pace === 'forum');
</script>

<div class="row fill">
  <OptionButton label={t('actions.attack')} {barred} primary onchoose={() => (open = 'attack')} />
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
  <Dialog title={t('d6.flee')} {onclose} onsubmit={() => answering.play({ type: 'flee' })}>
    <p class="hint">{t('d6.flee.hint')}</p>
    <RollPreview preview={answering.preview({ type: 'flee' })} />
    <TextArea label={t('d6.narrate.flee', { forum })} required={forum} bind:value={answering.narration.value} />
    {#snippet footer()}<button class="button primary" data-autofocus>{t('d6.flee.roll')}</button>{/snippet}
  </Dialog>
{:else if open === 'more'}
  <Dialog title={t('d6.more')} {onclose}>
    <DelayChoices prompt={answering.prompt} />
    <TextArea label={t('actions.narrate')} bind:value={answering.narration.value} />
    <div class="row fill">
      <button type="button" class="button" onclick={() => answering.play({ type: 'pass' })}>{t('d6.pass')}</button>
      <button type="button" class="button danger" onclick={() => answering.play({ type: 'surrender' })}>
        {t('d6.surrender')}
      </button>
    </div>
  </Dialog>
{/if}
