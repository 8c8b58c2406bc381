<script lang="ts">
  import { itemsLeft } from '#shared/encounter/fighters.ts';
  import type { Fighter } from '#shared/encounter/model.ts';
  import { labelText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextArea from '#client/ui/TextArea.svelte';
  import NumberRow from './NumberRow.svelte';

  let { fighter }: { fighter: Fighter } = $props();
  const table = useTable();
  const { rules } = table;

  const why = table.remember('overrule-reason', '');
  const subject = $derived({ fighter: fighter.id, reason: why.value.trim() || undefined });
  const capacity = $derived(rules.capacity(fighter.sheet));
  const countsUp = rules.track === 'damage';
  /** Turns damage into the figure on screen, and back. */
  const shown = (value: number): number => (countsUp ? value : Math.max(0, capacity - value));
  const turn = $derived(table.fight.turn?.fighter === fighter.id ? table.fight.turn : null);

  async function overrule(command: Parameters<typeof table.send>[0]): Promise<void> {
    const reason = why.value;
    if (await table.send(command)) why.forgetIf(reason);
  }
</script>

<TextArea label={t('gm.reason')} bind:value={why.value} />
<NumberRow
  label={t(`term.${rules.track}`)}
  current={shown(fighter.damage)}
  max={countsUp ? 999 : capacity}
  onset={(value) => overrule({ type: 'setDamage', ...subject, damage: shown(value) })}
/>
{#each rules.budgets.filter((each) => turn && each in turn.left) as budget (budget)}
  <NumberRow
    label={t(`term.${budget}`)}
    current={turn?.left[budget] ?? 0}
    onset={(left) => overrule({ type: 'setLeft', ...subject, budget, left })}
  />
{/each}
{#each rules.items(fighter.sheet) as item, index (index)}
  <NumberRow
    label={labelText(t, item)}
    current={itemsLeft(fighter, item)}
    onset={(left) => overrule({ type: 'setItem', ...subject, item: item.key, left })}
  />
{/each}
{#if fighter.out !== 'down' && table.fight.phase !== 'setup'}
  <button
    type="button"
    class="button"
    onclick={() => overrule({ type: 'setOut', ...subject, out: fighter.out ? null : 'surrendered' })}
  >
    {t(fighter.out ? 'gm.bringBack' : 'gm.putOut')}
  </button>
{/if}
