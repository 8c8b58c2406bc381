<!-- A table's compendium. -->
<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import { loadCompendiumPanel, type OnEdit } from './load.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  const send: OnEdit = (edit) => table.connection.send({ type: 'editCompendium', ...edit });
</script>

<Dialog title={t('menu.compendium')} wide {onclose}>
  <Lazy
    load={loadCompendiumPanel}
    props={{
      rules: table.rules,
      compendium: table.view.compendium,
      onedit: table.isGm && table.allows('editCompendium') ? send : undefined,
    }}
  />
</Dialog>
