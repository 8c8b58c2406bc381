<script lang="ts">
  import type { Damage, FighterSummary, Luck } from '#shared/table/summary.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import FighterName from '../fighters/FighterName.svelte';

  interface Props {
    fighters: FighterSummary[];
    /** One line for each fighter. */
    brief: boolean;
    /** Not every rule book has criticals, so their column shows only after a fight with one. */
    hasCriticals: boolean;
  }

  let { fighters, brief, hasCriticals }: Props = $props();

  const damageText = ({ known, veiled }: Damage): string => (veiled ? `${known ? `${known} + ` : ''}?` : `${known}`);
  const luckText = ({ rolled, expected }: Luck): string =>
    new Intl.NumberFormat(t.locale, { style: 'percent', signDisplay: 'exceptZero' }).format(rolled / expected - 1);
</script>

<table class={{ brief }}>
  <thead>
    <tr class="hint">
      <th scope="col"><span class="visually-hidden">{t('common.name')}</span></th>
      {#each ['dealt', 'taken', 'criticals', 'luck'] as const as column (column)}
        {#if hasCriticals || column !== 'criticals'}<th scope="col">{t(`closing.${column}`)}</th>{/if}
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each fighters as { who, dealt, taken, criticals, luck } (who.id)}
      <tr>
        <th scope="row" style:color={sideColour(who.side)}>
          {#if brief}<FighterName name={who.name} />{:else}{who.name}{/if}
        </th>
        <td class="number">{damageText(dealt)}</td>
        <td class="number">{damageText(taken)}</td>
        {#if hasCriticals}<td class="number">{criticals}</td>{/if}
        <td>
          <span class="number">{luck.expected > 0 ? luckText(luck) : '–'}</span>
          {#if luck.expected > 0 && !brief}
            <span class="hint">{t('closing.luck.sums', { ...luck })}</span>
            <span class="hint">{t('closing.luck.mean', { ...luck })}</span>
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: min(100%, 640px);
    margin: 0 auto;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 2px;
    border-bottom: 1px solid var(--line);
  }
  thead th {
    font-size: 0.75rem;
    font-weight: 400;
    overflow-wrap: normal;
  }
  tbody th {
    width: 30%;
    font-size: clamp(0.8125rem, 3.6vw, 0.875rem);
    text-align: left;
  }
  .number {
    font-size: clamp(1rem, 4.5vw, 1.25rem);
  }
  td .hint {
    display: block;
    font-size: 0.75rem;
    white-space: nowrap;
  }
  .brief {
    table-layout: fixed;
  }
  .brief thead th:first-child {
    width: 36%;
  }
  .brief .number {
    font-size: 1rem;
    white-space: nowrap;
  }
  .brief :is(th, td) {
    padding-block: 1px;
  }
</style>
