<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import FighterName from '../fighters/FighterName.svelte';
  import HealthBar from '../fighters/HealthBar.svelte';
  import { conditionSummary, vitalsOf } from '../fighters/status.ts';
  import { openFighter } from './open.ts';

  let { roomy, onmore }: { roomy: boolean; onmore(): void } = $props();
  const table = useTable();
  const room = $derived(roomy || table.fight.phase === 'setup' ? 4 : 2);

  /** In a crowd, those who matter now: the parties to the prompt, whoever was just attacked, one's own, and who is next. */
  const shown = $derived.by(() => {
    const { fight, fighters, own, upNext } = table;
    const [prompt] = fight.prompts;
    const standing = fighters.filter(({ out }) => !out);
    const struck = table.connection.log.entries.at(-1)?.events.find((event) => event.type === 'defended');
    const parties = [prompt?.fighter, prompt?.other, struck?.who.id];
    const byUrgency = [...parties, ...own.map(({ id }) => id), fight.marker, upNext];
    const ids = [...new Set([...byUrgency, ...standing.map(({ id }) => id), ...fight.order])]
      .filter(Boolean)
      .slice(0, room);
    return fighters.filter(({ id }) => ids.includes(id)).sort((a, b) => a.side.localeCompare(b.side));
  });
</script>

{#if shown.length > 0}
  <ul>
    {#each shown as fighter (fighter.id)}
      {const vitals = $derived(vitalsOf(table.rules, fighter))}
      {const states = $derived(
        fighter.out
          ? [t(`out.${fighter.out}`)]
          : fighter.conditions.map((condition) => conditionSummary(table.fight, condition).name),
      )}
      <li>
        <button type="button" onclick={() => openFighter(fighter.id)}>
          <span class="line" style:color={sideColour(fighter.side)}>
            <strong class="grow clip"><FighterName name={fighter.name} own={table.owns(fighter.id)} /></strong>
            <span class="hint">{vitals.text}</span>
          </span>
          <HealthBar {vitals} side={fighter.side} />
          {#if states.length > 0}<span class="hint">{states.join(' · ')}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#if table.fighters.length > shown.length}
    <button type="button" class="hint thin-link" onclick={onmore}>
      {t('order.more', { count: table.fighters.length - shown.length })}
    </button>
  {/if}
{/if}

<style>
  ul {
    --bar-height: 9px;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 14px;
    margin-block: -4px;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: flex-start;
    gap: 2px;
    width: 100%;
    min-height: var(--target);
    padding: 4px 0;
  }
  .line {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }
</style>
