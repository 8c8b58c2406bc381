<script lang="ts">
  import type { LogPage } from '#shared/protocol/messages.ts';
  import type { LogEntry } from '#shared/table/journal.ts';
  import { api } from '#client/connection/api.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';
  import { actionText, entryAt, leadingEvent } from '../log/action.ts';

  const table = useTable();
  const { log, id, key } = table.connection;

  const action = $derived(table.view.gm?.undo);
  const inLog = $derived(entryAt(log, action));
  const isBeforeLog = $derived(log.hasEarlier && (action ?? Infinity) < (log.entries[0]?.seq ?? 0));
  let fetched = $state.raw<LogEntry>();
  const entry = $derived(inLog ?? (fetched?.seq === action ? fetched : undefined));
  // A new colour or portrait is the only action that has no line in the log.
  const what = $derived(actionText(entry) ?? (log.wholeTo === Infinity && !isBeforeLog ? t('gm.undo.looks') : '…'));

  // Days of chat may lie between the action and the present.
  $effect(() => {
    if (!action || !isBeforeLog || !table.connection.online) return;
    void api<LogPage>(`/${id}/log?after=${action - 1}&before=${action + 1}`, { key }).then((reply) => {
      if (reply.ok) fetched = reply.value.entries[0];
    });
  });

  /** A run of undos can reach back to before the fight, where it would take away a sheet that a player wrote. */
  function undo(): void {
    if (!action) return toastRefusal({ code: 'nothing-to-undo' });
    const [first, command] = [leadingEvent(entry), { type: 'undo', action } as const];
    if (first?.type !== 'fighterAdded' || !table.view.owners[first.who.id]) void table.send(command);
    else void confirmThen(t('gm.undo'), t('gm.undo.warning', { name: first.who.name }), () => table.send(command));
  }
</script>

<button
  type="button"
  class="button"
  aria-disabled={action ? undefined : true}
  aria-label={action ? `${t('gm.undo')}: ${what}` : undefined}
  title={action ? what : undefined}
  onclick={undo}
>
  <span>{t('gm.undo')}</span>
  {#if action}<span class="hint clip">{what}</span>{/if}
</button>

<style>
  button {
    flex: 100 1 120px;
    min-width: 0;
    flex-direction: column;
    gap: 0;
    padding: 2px 8px;
  }
  .hint {
    max-width: 100%;
    font-weight: 400;
  }
</style>
