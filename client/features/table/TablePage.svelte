<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableView } from '#shared/table/views.ts';
  import type { Connection } from '#client/connection/connection.svelte.ts';
  import { provideTable, Table } from '#client/connection/table.svelte.ts';
  import type { RulesetUi } from '#client/rulesets/ruleset-ui.ts';
  import DialogHost from '#client/ui/DialogHost.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import Announcer from '../log/Announcer.svelte';
  import TableLayout from './TableLayout.svelte';

  let { connection, firstView, ui }: { connection: Connection; firstView: TableView; ui: RulesetUi } = $props();

  provideTable(untrack(() => new Table(connection, firstView, ui)));
</script>

<TableLayout />
<Alerts />
<Announcer />
<DialogHost />
