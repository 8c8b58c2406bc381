<!-- In place of a fighter's controls, while the computer plays them. -->
<script lang="ts">
  import type { FighterId } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { fighter }: { fighter: FighterId } = $props();
  const table = useTable();
</script>

<div class="row">
  <p class="hint grow">
    {t(table.view.gm?.redo ? 'computer.waits' : 'computer.playing', { name: table.nameOf(fighter) })}
  </p>
  <button type="button" class="button" onclick={() => table.send({ type: 'setComputer', fighter, on: false })}>
    {t('computer.takeOver', { name: table.nameOf(fighter) })}
  </button>
</div>
