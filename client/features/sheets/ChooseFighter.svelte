<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import { awaitsRival } from './npcs.ts';
  import { openAddFighter } from './open.ts';

  const table = useTable();
  const free = $derived(
    table.fighters.filter(
      ({ id, claimable, veiled }) => claimable && !veiled && !table.view.owners[id] && !awaitsRival(table.view),
    ),
  );
</script>

{#each free as fighter (fighter.id)}
  <button type="button" class="button" onclick={() => table.send({ type: 'claimFighter', fighter: fighter.id })}>
    <Avatar {fighter} />
    {t('actions.claim', { name: fighter.name })}
  </button>
{/each}
{#if table.view.settings.sheetsLocked}
  <p class="hint">{t('refusal.sheets-locked')}</p>
{:else}
  <button type="button" class={['button', { primary: free.length === 0 }]} onclick={openAddFighter}>
    {t('add.titleOwn')}
  </button>
{/if}
