<script lang="ts">
  import type { OnMap } from '#client/features/map/load.svelte.ts';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import OptionButton from '#client/features/prompt/OptionButton.svelte';
  import { openTest } from '#client/features/tests/open.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import AttackDialog from './AttackDialog.svelte';
  import MoveDialog from './MoveDialog.svelte';

  let { answering, onMap }: { answering: Answering<SpaceD20>; onMap?: OnMap } = $props();

  let open = $state<'attack' | 'move' | 'other'>();
  const onclose = (): void => (open = undefined);
  /** With nobody in reach, the button still shows how far off they are. */
  const noAttack = $derived([answering.barred('attack')].find((code) => code !== 'none-in-reach'));
  const noMove = $derived(answering.barred('door') ? answering.barred(onMap ? 'walk' : 'move') : undefined);
</script>

<div class="row fill">
  <OptionButton
    label={t('actions.attack')}
    barred={noAttack}
    primary
    onchoose={onMap?.attack ?? (() => (open = 'attack'))}
  />
  <OptionButton label={t('d20.move')} barred={noMove} onchoose={onMap?.walk ?? (() => (open = 'move'))} />
  <OptionButton
    label={t('d20.skill')}
    barred={answering.barred('skill')}
    onchoose={() => openTest([answering.prompt.fighter], { own: true })}
  />
  <OptionButton
    label={t(answering.options('use').length > 0 ? 'd20.other.abilities' : 'd20.other')}
    onchoose={() => (open = 'other')}
  />
  <OptionButton
    label={t('d20.end')}
    primary={noAttack !== undefined}
    onchoose={() => answering.play({ type: 'end' })}
  />
</div>

{#if open === 'attack'}
  <AttackDialog {answering} {onclose} />
{:else if open === 'move'}
  <MoveDialog {answering} {onclose} />
{:else if open === 'other'}
  <Lazy load={() => import('./OtherActionDialog.svelte')} props={{ answering, onMap, onclose }} />
{/if}

<style>
  .row {
    gap: 6px;
  }
  .row > :global(.button) {
    flex-basis: 28%;
  }
  .row > :global(.button:nth-child(4)) {
    flex-basis: auto;
  }
  @media (min-width: 1200px) {
    .row > :global(.button) {
      flex-basis: auto;
    }
  }
</style>
