<script lang="ts">
  import type { FighterView, FightView } from '#shared/encounter/model.ts';
  import { capitalised, sheetLineText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import ConditionChips from '../fighters/ConditionChips.svelte';
  import HealthBar from '../fighters/HealthBar.svelte';
  import { vitalsOf } from '../fighters/status.ts';

  let { fighter, fight, mirrored }: { fighter: FighterView; fight: FightView; mirrored: boolean } = $props();
  const { rules } = useTable();
  const mostAttributes = 5;

  const vitals = $derived(vitalsOf(rules, fighter));
  const acting = $derived(fight.turn?.fighter === fighter.id);
  const billing = $derived.by(() => {
    const lines = fighter.sheet ? rules.describe(fighter.sheet) : [];
    const identity = lines.filter(({ group }) => group === 'identity').map(({ value }) => value);
    const attributes = lines.filter(({ group }) => group === 'attributes').map((line) => sheetLineText(t, line));
    return [...identity, ...(attributes.length <= mostAttributes ? attributes : [])].join(' · ');
  });
</script>

<section
  class={['corner plate', { mirrored, acting, out: fighter.out }]}
  aria-label={fighter.name}
  data-blows={fighter.id}
>
  <div class="head">
    <Avatar {fighter} />
    <div class="grow">
      <h2>{fighter.name}</h2>
      <p class="billing">{billing}</p>
    </div>
  </div>
  <HealthBar {vitals} side={fighter.side} />
  <div class="row chips">
    {#if vitals.text}<strong class="chip">{capitalised(vitals.text)}</strong>{/if}
    {#if acting}<span class="chip move">{t('order.acting')}</span>{/if}
    <ConditionChips {fighter} {fight} />
  </div>
</section>

<style>
  .corner {
    --avatar-size: clamp(38px, 6.4cqi, 96px);
    --bar-height: clamp(12px, 1.7cqi, 26px);
    display: flex;
    flex-direction: column;
    gap: clamp(6px, 0.85cqi, 12px);
  }
  .head {
    display: flex;
    align-items: center;
    gap: clamp(8px, 1.4cqi, 18px);
  }
  h2 {
    font-size: clamp(1.125rem, 3.2cqi, 3rem);
    line-height: 1.1;
  }
  .billing {
    color: var(--dim);
    font-size: clamp(0.8125rem, 1.2cqi, 1.125rem);
  }
  .chips {
    gap: 4px;
  }
  .move {
    border-color: var(--move);
    color: var(--move);
  }
  .acting :global(.avatar) {
    outline: 2px solid var(--move);
    outline-offset: 2px;
  }
  .out {
    color: var(--dim);
  }
  .mirrored {
    --bar-origin: right;
    text-align: right;
  }
  .mirrored .head,
  .mirrored .chips {
    flex-direction: row-reverse;
  }
  @container arena (max-width: 640px) {
    .billing {
      display: none;
    }
  }
  @media (max-height: 500px) and (orientation: landscape) {
    .billing,
    .corner :global(.avatar) {
      display: none;
    }
  }
</style>
