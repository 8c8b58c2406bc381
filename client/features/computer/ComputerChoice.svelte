<script lang="ts">
  import type { FighterView } from '#shared/encounter/model.ts';
  import type { Level } from '#shared/table/state.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import PickOne from '#client/ui/PickOne.svelte';

  let { fighter }: { fighter: FighterView } = $props();
  const table = useTable();

  const choose = (level: Level | 'off'): Promise<boolean> =>
    table.send({
      type: 'setComputer',
      fighter: fighter.id,
      on: level !== 'off',
      ...(level !== 'off' && { level, locale: t.locale }),
    });
</script>

<PickOne
  label={t('computer.plays')}
  choices={(['off', 'easy', 'hard'] as const).map((value) => ({ value, label: t(`computer.level.${value}`) }))}
  bind:value={() => table.view.computers?.[fighter.id] ?? 'off', choose}
/>
