<!-- The builder at a table. A new portrait is with the table before the character is saved. -->
<script lang="ts">
  import { isKnown } from '#shared/encounter/fighters.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { CharacterProps } from '../editor/draft.ts';
  import { storePortraits } from '../editor/store-picture.ts';
  import { sideChoices } from '../fighters/choices.ts';
  import BuilderDialog from './BuilderDialog.svelte';

  let { onsave, ...props }: CharacterProps = $props();
  const table = useTable();
  /** At practice, changing sides would leave nobody to fight. */
  const keepsSide = $derived(table.view.settings.practice && !table.isGm);

  const save: CharacterProps['onsave'] = async (built) => {
    const [character] = (await storePortraits(table.connection, [built])) ?? [];
    return character !== undefined && onsave(character);
  };
</script>

<BuilderDialog
  {...props}
  rules={table.rules}
  compendium={table.view.compendium}
  scope={table.connection.id}
  sides={keepsSide ? undefined : sideChoices(table.fighters)}
  latest={() => [table.fight.fighters[props.fighter?.id ?? '']].find(isKnown)}
  onsave={save}
/>
