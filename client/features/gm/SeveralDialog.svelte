<script lang="ts">
  import type { FighterId } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickMany from '#client/ui/PickMany.svelte';
  import { healthChoice } from '../fighters/choices.ts';
  import HealthChange from './HealthChange.svelte';
  import QuickConditions from './QuickConditions.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  let chosen = $state<FighterId[]>([]);
  const fighters = $derived(table.fighters.filter(({ id }) => chosen.includes(id)));
  const choices = $derived(table.fighters.map((each) => healthChoice(table, each)));
</script>

<Dialog title={t('gm.health.title')} {onclose}>
  <PickMany label={t('gm.health.who')} {choices} bind:values={chosen} />
  <HealthChange fighters={fighters.map(({ id }) => id)} ondone={onclose} />
  <QuickConditions {fighters} />
</Dialog>
