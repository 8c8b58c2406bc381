<!-- What can be done with a sheet's things. Each button shows only if there is something for it. -->
<script lang="ts">
  import type { Fighter } from '#shared/encounter/model.ts';
  import { downtimeOf } from '#shared/rulesets/downtime.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { thingsOf } from './goods.ts';
  import { openGive, openUse } from './open.ts';

  let { fighter }: { fighter: Fighter } = $props();
  const table = useTable();

  const mayUse = $derived(fighter.out !== 'down' && downtimeOf(table.rules).uses(fighter).length > 0);
  const mayGive = $derived(
    table.fighters.length > 1 &&
      (table.isGm || !table.view.settings.sheetsLocked) &&
      thingsOf(table, fighter).length > 0,
  );
</script>

{#if mayUse}<button type="button" class="button" onclick={() => openUse(fighter.id)}>{t('use.open')}</button>{/if}
{#if mayGive}<button type="button" class="button" onclick={() => openGive(fighter.id)}>{t('give.open')}</button>{/if}
