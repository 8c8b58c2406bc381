<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FighterView } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import ConditionChips from '../fighters/ConditionChips.svelte';
  import FighterName from '../fighters/FighterName.svelte';
  import HealthBar from '../fighters/HealthBar.svelte';
  import { vitalsOf } from '../fighters/status.ts';
  import { openFighter } from './open.ts';

  let { fighter, handle }: { fighter: FighterView; handle?: Snippet } = $props();
  const table = useTable();

  const vitals = $derived(vitalsOf(table.rules, fighter));
  const acting = $derived(table.fight.turn?.fighter === fighter.id);
  const marked = $derived(acting || (!table.fight.turn && table.fight.marker === fighter.id));
  const next = $derived(!marked && table.upNext === fighter.id);
  const { phase, round } = $derived(table.fight);
  const done = $derived(phase === 'fighting' && !acting && !fighter.out && fighter.actedIn >= Math.max(1, round));
  const secrets = $derived([fighter.hidden && t('order.hidden'), table.isGm && fighter.veiled && t('order.veiled')]);
</script>

<div class={['card panel', { marked, out: fighter.out }]} aria-current={marked} data-blows={fighter.id}>
  <div class="line">
    {@render handle?.()}
    <button type="button" class="line grow" onclick={() => openFighter(fighter.id)}>
      <Avatar {fighter} />
      <span class="grow facts">
        <span class="line">
          <strong class="grow clip"><FighterName name={fighter.name} own={table.owns(fighter.id)} /></strong>
          <span class="hint">{vitals.text}</span>
        </span>
        <HealthBar {vitals} side={fighter.side} />
        {#if acting}<span class="hint acting">{t('order.acting')}</span>{/if}
        {#if done || next}
          <span class="hint">
            {[done && t(fighter.turnsTaken === 0 ? 'order.sitsOut' : 'order.done'), next && t('order.next')]
              .filter(Boolean)
              .join(' · ')}
          </span>
        {/if}
        {#if table.view.computers?.[fighter.id] && !fighter.out}<span class="hint">{t('computer.plays')}</span>{/if}
        {#if secrets.some(Boolean)}<span class="hint secret">{secrets.filter(Boolean).join(' · ')}</span>{/if}
      </span>
      {#if fighter.initiative !== null}
        <span class="number initiative">
          <span class="visually-hidden">{t('term.initiative')}</span>
          {fighter.initiative}
        </span>
      {/if}
    </button>
  </div>
  <div class="row conditions"><ConditionChips {fighter} fight={table.fight} /></div>
</div>

<style>
  .card {
    padding: 9px 12px;
  }
  .marked {
    border-color: var(--move);
    background: var(--raised);
  }
  .out {
    background: none;
    color: var(--dim);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  button {
    min-height: var(--target);
  }
  .facts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }
  .acting {
    color: var(--move);
  }
  .secret {
    color: var(--secret);
  }
  .initiative {
    min-width: 1.2em;
    font-size: 1.125rem;
    text-align: right;
  }
  .conditions {
    gap: 4px;
  }
  @supports selector(:has(*)) {
    .conditions:has(:global(*)) {
      margin-top: 6px;
    }
  }
</style>
