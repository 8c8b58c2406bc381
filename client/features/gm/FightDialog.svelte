<script lang="ts">
  import { standing, standingSides } from '#shared/encounter/fighters.ts';
  import { isUnderWay } from '#shared/encounter/turns.ts';
  import type { CommandInput } from '#shared/table/commands/schemas.ts';
  import { fallenNpcs } from '#shared/table/control.ts';
  import { sideText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import SideSwitches from '../computer/SideSwitches.svelte';
  import { openRest } from '../downtime/open.ts';
  import { revealingName } from '../fighters/choices.ts';
  import { askPlayers } from '../tests/open.ts';
  import Notes from './Notes.svelte';
  import SettingSwitch from './SettingSwitch.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  const { fight, view } = $derived(table);
  const pendingAttack = $derived(fight.prompts.find(({ kind, blast }) => kind === 'defence' && !blast));
  const underWay = $derived(isUnderWay(fight));

  function instead(open: () => Promise<void>): void {
    void open();
    onclose();
  }
</script>

{#snippet action(label: string, command: CommandInput, danger = false)}
  <button type="button" class={['button', { danger }]} onclick={async () => (await table.send(command)) && onclose()}>
    {label}
  </button>
{/snippet}

<Dialog title={t('gm.more')} {onclose}>
  <div class="row fill">
    <button type="button" class="button" onclick={() => instead(() => askPlayers(table))}>
      {t('test.ask')}
    </button>
    <button
      type="button"
      class="button"
      onclick={() => instead(() => openDialog(() => import('./SeveralDialog.svelte'), {}))}
    >
      {t('gm.health.title')}
    </button>
    {#if !underWay && table.allows('rest')}<button type="button" class="button" onclick={() => instead(openRest)}>
        {t('rest.open')}
      </button>{/if}
    {#if fight.phase === 'over' && table.allows('nextFight')}
      <!-- With nobody fallen, this one is under the stage. -->
      {#if fallenNpcs(view, table.fighters).length > 0}
        {@render action(t('gm.nextKeep'), { type: 'nextFight', keepDamage: true })}
      {/if}
      {@render action(t('gm.resume'), { type: 'resumeFight' })}
    {/if}
    {#if underWay}{@render action(t(view.paused ? 'gm.unpause' : 'gm.pause'), {
        type: 'pause',
        paused: !view.paused,
      })}{/if}
    {#if fight.phase === 'fighting'}{@render action(t('gm.rerollAll'), { type: 'rerollInitiative' })}{/if}
  </div>
  {#if pendingAttack}
    {const { number: prompt, fighter, other } = $derived(pendingAttack)}
    {const targets = $derived(standing(fight).filter(({ id }) => id !== fighter && id !== other))}
    {#if targets.length > 0}
      <fieldset>
        <legend class="label">{t('gm.retarget', { name: table.nameOf(other) })}</legend>
        <div class="row">
          {#each targets as target (target.id)}{@render action(revealingName(target), {
              type: 'retarget',
              prompt,
              target: target.id,
            })}{/each}
        </div>
      </fieldset>
    {/if}
  {/if}
  {#if table.allows('setComputer')}
    <SideSwitches />
    <SettingSwitch setting="npcsDefend" />
  {/if}
  <Notes />
  {#if underWay}
    <fieldset>
      <legend class="label">{t('gm.end')}</legend>
      <div class="row fill">
        {#each standingSides(fight) as winner (winner)}
          {@render action(t('gm.end.winner', { side: sideText(t, winner) }), { type: 'endFight', winner }, true)}
        {/each}
        {@render action(t('gm.end.nobody'), { type: 'endFight' }, true)}
      </div>
    </fieldset>
  {/if}
</Dialog>
