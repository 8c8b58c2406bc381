<script lang="ts">
  import type { FighterView, FightView } from '#shared/encounter/model.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Term from '#client/ui/Term.svelte';
  import { conditionSummary } from './status.ts';

  let { fighter, fight }: { fighter: FighterView; fight: FightView } = $props();
</script>

{#if fighter.out}
  <span class="chip">{t(`out.${fighter.out}`)}</span>
{/if}
{#each fighter.conditions as condition (condition.id)}
  {#if condition.name || (!fighter.out && fight.phase !== 'over')}
    {const { name, detail } = $derived(conditionSummary(fight, condition))}
    <Term term={condition} chip>{name} <span class="hint">{detail}</span></Term>
  {/if}
{/each}
