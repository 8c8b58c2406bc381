<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { cannotPay } from '#shared/rulesets/space-d20/budget.ts';
  import { standardActions } from '#shared/rulesets/space-d20/constants.ts';
  import type { Turn } from '#shared/rulesets/space-d20/types.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { turn }: { turn: Turn } = $props();
  const table = useTable();
  const mostPips = 5;

  const { standard = 0, metres = 0 } = $derived(turn.left);
  const speed = $derived(Math.max(turn.memo.speed, metres));
  const full = $derived(turn.memo.full ? 'taken' : cannotPay(turn, 'full') ? 'closed' : 'open');
</script>

<div class={['budget', { slim: table.fight.map }]}>
  <div>
    <span class="eyebrow">{t('term.standard')}</span>
    <span class="pips" role="img" aria-label={t('d20.pips', { standard })}>
      {#each { length: Math.min(mostPips, Math.max(standardActions, standard)) }, index (index)}
        <span class={['pip', { left: index < standard }]}></span>
      {/each}
    </span>
  </div>
  {#if 'metres' in turn.left}
    <div class="movement">
      <span class="row">
        <span class="eyebrow grow">{t('d20.movement')}</span><span class="number">
          {t('d20.metres', { metres, speed })}
        </span>
      </span>
      <span class="bar"><span style:width="{speed > 0 ? (100 * metres) / speed : 0}%"></span></span>
    </div>
    <div class="full">
      <span class="eyebrow">{t('d20.cost.full')}</span>
      <span class="hint">{t(`d20.full.${full}`)}</span>
    </div>
  {/if}
</div>

<style>
  .budget {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 24px;
    text-align: left;
  }
  .budget > div {
    display: grid;
    grid-template-rows: 20px 26px;
    align-items: center;
    white-space: nowrap;
  }
  .movement {
    flex: 1;
  }
  .pips {
    display: flex;
    gap: 16px;
    padding-left: 4px;
  }
  .pip {
    width: 19px;
    height: 19px;
    border: 2px solid var(--move);
    border-radius: 5px;
    transform: rotate(45deg);
    transition: background 0.3s;
  }
  .left {
    background: var(--amber);
  }
  .bar {
    display: flex;
    height: 12px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
  .bar > span {
    background: var(--amber);
    transition: width 0.3s;
  }
  @media (max-width: 600px), (max-height: 500px) {
    .budget {
      gap: 0 14px;
    }
    .budget > .full {
      display: flex;
      gap: 8px;
      width: 100%;
    }
    /* Beside a map it is one thin line. */
    .slim > div,
    .slim > .movement {
      display: flex;
      gap: 10px;
      height: 22px;
    }
    .slim > .movement {
      flex-direction: row-reverse;
    }
    .slim .bar {
      flex: 1;
      height: 8px;
    }
    .slim .pip {
      width: 14px;
      height: 14px;
    }
    .slim .eyebrow,
    .slim > .full {
      display: none;
    }
  }
</style>
