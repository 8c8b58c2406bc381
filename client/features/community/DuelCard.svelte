<script lang="ts">
  import type { TableCard } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import HealthBar from '../fighters/HealthBar.svelte';
  import AnnulButton from './AnnulButton.svelte';
  import { stateText } from './phrases.ts';
  import TableLink from './TableLink.svelte';

  /** `brief` leaves annulling to the whole list, but for a private duel, which is on no list. */
  let { table, brief = false }: { table: TableCard; brief?: boolean } = $props();
  const { sides = [], now, seat, name } = $derived(table);
  const action = $derived(t(`community.enter.${seat === 'gm' ? 'referee' : (seat ?? 'watch')}`));
</script>

<li class="panel box tappable">
  <div class="sides">
    {#each sides as { character, name: fighter, colour }, index (index)}
      {const side = $derived(index === 0 ? 'A' : 'B')}
      {const health = $derived(now?.health[index] ?? 100)}
      {#if index > 0}<span class="hint versus" aria-hidden="true">×</span>{/if}
      <div class={['side', side]}>
        <div class="fighter">
          <Avatar fighter={{ id: character, name: fighter, colour, side }} />
          <strong class="clip">{fighter}</strong>
        </div>
        <HealthBar vitals={{ share: health / 100 }} {side} />
        <span class="visually-hidden">{t('community.health', { health })}</span>
      </div>
    {/each}
  </div>
  <div class="foot">
    <span class="hint grow">{stateText(table)}{table.private ? ` · ${t('community.private')}` : ''}</span>
    {#if !brief || table.private}<AnnulButton {table} />{/if}
    <TableLink {table} aria-label="{action}: {name}">{action} →</TableLink>
  </div>
</li>

<style>
  li {
    display: grid;
    gap: 10px;
    --avatar-size: 44px;
    --bar-height: 8px;
  }
  .sides {
    position: relative;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px;
  }
  .versus {
    position: absolute;
    top: 13px;
    left: 50%;
    transform: translateX(-50%);
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .fighter {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-right: 10px;
  }
  .B {
    --bar-origin: right;
  }
  .B .fighter {
    flex-direction: row-reverse;
    padding: 0 0 0 10px;
  }
  strong {
    font: 700 1.125rem var(--font-display);
  }
  .foot {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 0.8125rem;
    font-weight: 600;
  }
  .foot .hint {
    font-weight: 400;
  }
  .foot > :global(button) {
    margin-block: -12px;
  }
</style>
