<script lang="ts">
  import type { Fighter } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Tabs from '#client/ui/Tabs.svelte';
  import SheetBody from '../sheets/SheetBody.svelte';
  import ConditionTools from './ConditionTools.svelte';
  import ControlTools from './ControlTools.svelte';
  import HealthChange from './HealthChange.svelte';
  import NumberTools from './NumberTools.svelte';
  import QuickConditions from './QuickConditions.svelte';
  import TurnTools from './TurnTools.svelte';

  let { fighter, onclose }: { fighter: Fighter; onclose(): void } = $props();
  const table = useTable();

  const needs = { adjust: 'setDamage', conditions: 'addCondition', control: 'assignFighter', sheet: 'say' } as const;
  const tabs = $derived(
    (['adjust', 'conditions', 'control', 'sheet'] as const).filter((each) => table.allows(needs[each])),
  );
  const fighting = $derived(table.fight.phase === 'fighting');
  let tab = $state(
    (table.fight.phase === 'setup' && !table.view.scene) || !table.allows('setDamage') ? 'sheet' : 'adjust',
  );
</script>

<Tabs
  label={t('gm.tools')}
  choices={tabs.map((value) => ({
    value,
    label: t(`gm.tab.${value}`),
  }))}
  bind:value={tab}
/>
{#if tab === 'adjust'}
  <HealthChange fighters={[fighter.id]} />
  <QuickConditions fighters={[fighter]} />
  <details>
    <summary>{t('gm.adjust.more', { fighting })}</summary>
    <div class="stack">
      <NumberTools {fighter} />
      {#if fighting}<TurnTools {fighter} {onclose} />{/if}
    </div>
  </details>
{:else if tab === 'conditions'}
  <ConditionTools {fighter} />
{:else if tab === 'control'}
  <ControlTools {fighter} />
{:else}
  <SheetBody {fighter} />
{/if}
