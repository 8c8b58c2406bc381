<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu';
  import { untrack } from 'svelte';
  import { weaponOf } from '#shared/rulesets/sons-of-freedom/attack.ts';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import MapTurn from '#client/features/map/MapTurn.svelte';
  import type { Strike } from '#client/features/map/turn-plan.svelte.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import DeclaredImplants from './DeclaredImplants.svelte';
  import TurnChoices from './TurnChoices.svelte';
  import { weaponLabel } from './weapon-label.ts';

  let { answering }: { answering: Answering<SonsOfFreedom> } = $props();
  const { fight, fighter } = $derived(answering);
  const aim = untrack(() => answering.table.remember(`aim:${answering.prompt.fighter}`, ''));
  const forum = $derived(fight.houseRules.pace === 'forum');

  let without = $state<string[]>([]);
  let declaring = $state(false);

  const strikes = $derived(
    answering.options('attack').flatMap((option): Strike[] => {
      const { with: key, thrown } = option.move;
      const weapon = fighter && weaponLabel(fighter, weaponOf(fight, fighter, key));
      if (!weapon) return [];
      const label = thrown ? t('d6.thrown', { weapon }) : weapon;
      return [{ key: `${key} ${thrown}`, label, verb: t('actions.rollAttack'), option, harms: true, isAttack: true }];
    }),
  );
</script>

<MapTurn
  prompt={answering.prompt}
  {strikes}
  fields={({ requires }) => ({ without, aim: requires?.includes('aim') ? aim.value.trim() || undefined : undefined })}
>
  {#snippet controls(preview, required)}
    {#if required.includes('aim')}
      <input
        class="input"
        required
        aria-label={t('d6.aim', { forum })}
        placeholder="{t('d6.aim', { forum })}: {t('d6.aim.example')}"
        bind:value={aim.value}
      />
    {/if}
    {#if preview?.declarable?.length}
      <button
        type="button"
        class="button icon"
        aria-label={t('group.implants')}
        title={t('group.implants')}
        onclick={() => (declaring = true)}
      >
        <Cpu size={20} />
      </button>
      {#if declaring}
        <Dialog title={t('group.implants')} onclose={() => (declaring = false)}>
          <DeclaredImplants declarable={preview.declarable} bind:without />
        </Dialog>
      {/if}
    {/if}
  {/snippet}
  {#snippet children(onMap)}<TurnChoices {answering} {onMap} />{/snippet}
</MapTurn>
