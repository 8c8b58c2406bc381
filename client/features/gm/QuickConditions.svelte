<!-- Ready and recent conditions. A tap gives one to these fighters, and another takes it away. -->
<script lang="ts">
  import type { FighterView } from '#shared/encounter/model.ts';
  import { conditionEffects } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { impose, type Preset, readyConditions, recentConditions } from './presets.ts';

  let { fighters }: { fighters: FighterView[] } = $props();
  const table = useTable();
  const recent = recentConditions(table);

  const presets = $derived(readyConditions(table, recent.value));
  const heldBy = ({ conditions }: FighterView, { name }: Preset): number | undefined =>
    conditions.find((each) => each.name === name)?.id;
  const isOn = (preset: Preset): boolean =>
    fighters.length > 0 && fighters.every((each) => heldBy(each, preset) !== undefined);

  const effectsOf = (preset: Preset): string =>
    [
      ...conditionEffects(t, { kind: 'custom', ...preset }),
      preset.turns && t('condition.forTurns', { turns: preset.turns }),
      preset.once && t('condition.lasts.roll'),
    ]
      .filter(Boolean)
      .join(' · ');

  function toggle(preset: Preset): void {
    if (fighters.length === 0) return toast(t('gm.health.whom'), true);
    const removes = isOn(preset);
    for (const fighter of fighters) {
      const condition = heldBy(fighter, preset);
      if (condition === undefined) void impose(table, fighter.id, preset);
      else if (removes) void table.send({ type: 'removeCondition', fighter: fighter.id, condition });
    }
  }
</script>

<div class="presets" role="group" aria-label={t('condition.ready')}>
  {#each presets as preset (preset.name)}
    <button type="button" class="button" aria-pressed={isOn(preset)} onclick={() => toggle(preset)}>
      <span class="grow"><span class="clip">{preset.name}</span><span class="hint">{effectsOf(preset)}</span></span>
    </button>
  {/each}
</div>

<style>
  .presets {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }
  .button {
    padding: 4px 10px;
    text-align: left;
  }
  .grow > span {
    display: block;
  }
  .hint {
    font-size: 0.75rem;
    font-weight: 400;
  }
  [aria-pressed='true'] {
    border-color: var(--text);
    box-shadow: inset 0 0 0 1px var(--text);
  }
</style>
