<!-- One target, or, for a blast where there is no map to say whom it catches, several. -->
<script lang="ts">
  import type { FighterId } from '#shared/encounter/model.ts';
  import type { Option } from '#shared/encounter/ruleset.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import PickMany from '#client/ui/PickMany.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import { targetChoices } from '../fighters/choices.ts';
  import type { Targets } from './targets.svelte.ts';

  let { option, targets }: { option: Option; targets: Targets } = $props();
  const table = useTable();

  const choices = $derived(targetChoices(table, option.targets ?? []));
  const aim = $derived(targets.aimOf(option));
</script>

{#if aim.targets}
  <PickMany
    label={t('actions.targets')}
    {choices}
    bind:values={() => aim.targets ?? [], (ids) => (targets.several = ids)}
  />
{:else}
  <PickOne
    label={t('actions.target')}
    {choices}
    bind:value={() => aim.target ?? '', (id: FighterId) => targets.pick(id)}
  />
{/if}
