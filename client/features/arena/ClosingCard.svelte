<script lang="ts">
  import type { FightView } from '#shared/encounter/model.ts';
  import type { LogEntry } from '#shared/table/journal.ts';
  import { type Luck, summaryOf } from '#shared/table/summary.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import { winnersText } from '../fighters/status.ts';

  /** `entries` reach back to the fight's start. Until they do, the card has only its heading. */
  let { fight, entries }: { fight: FightView; entries?: LogEntry[] } = $props();

  const summary = $derived(entries && summaryOf(entries, fight.began ?? 0));
  const winner = $derived(winnersText(fight));

  const damageText = ({ known, veiled }: { known: number; veiled: boolean }): string =>
    veiled ? `${known ? `${known} + ` : ''}?` : `${known}`;
  const luckText = ({ rolled, expected }: Luck): string =>
    new Intl.NumberFormat(t.locale, { style: 'percent', signDisplay: 'exceptZero' }).format(rolled / expected - 1);
</script>

<section class="panel stack" aria-label={t('closing.title')}>
  <div>
    <p class="eyebrow">{t('closing.rounds', { rounds: fight.round })}</p>
    <h2>{winner ? t('closing.winner', { winner }) : t('closing.noWinner')}</h2>
  </div>
  {#if summary}
    {#if summary.fighters.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="figures" tabindex="0">
        <table>
          <thead>
            <tr class="hint">
              <th scope="col"><span class="visually-hidden">{t('common.name')}</span></th>
              {#each ['dealt', 'taken', 'criticals', 'luck'] as const as column (column)}
                <th scope="col">{t(`closing.${column}`)}</th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each summary.fighters as { who, dealt, taken, criticals, luck } (who.id)}
              <tr>
                <th scope="row" style:color={sideColour(who.side)}>{who.name}</th>
                <td class="number">{damageText(dealt)}</td>
                <td class="number">{damageText(taken)}</td>
                <td class="number">{criticals}</td>
                <td>
                  <span class="number">{luck.expected > 0 ? luckText(luck) : '–'}</span>
                  {#if luck.expected > 0}<span class="hint">{t('closing.luck.sums', { ...luck })}</span>{/if}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <p class="hint">{t('closing.luck.hint')}</p>
    {/if}
    <p class="row">
      <span class="chip">{t('closing.undos', { count: summary.undos })}</span>
      <span class="chip">{t('closing.overrules', { count: summary.overrules })}</span>
    </p>
  {:else}
    <p class="hint">{t('closing.loading')}</p>
  {/if}
</section>

<style>
  section {
    justify-content: center;
    padding: 16px 12px;
    border-color: color-mix(in srgb, var(--move) 60%, transparent);
    background: radial-gradient(ellipse at top, color-mix(in srgb, var(--amber) 12%, var(--panel)), var(--panel) 70%);
    text-align: center;
  }
  h2 {
    color: var(--move);
    font-size: clamp(1.5rem, 2.6vw, 2.5rem);
  }
  .figures {
    position: relative;
    max-height: 60dvh;
    overflow-y: auto;
  }
  table {
    width: min(100%, 640px);
    margin: 0 auto;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px;
    border-bottom: 1px solid var(--line);
  }
  thead th {
    font-size: 0.75rem;
    font-weight: 400;
    overflow-wrap: normal;
  }
  tbody th {
    width: 30%;
    font-size: 0.875rem;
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
  .row {
    justify-content: center;
  }
</style>
