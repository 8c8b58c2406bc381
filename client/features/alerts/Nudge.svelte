<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import { isComputers, playerFor } from '#shared/table/control.ts';
  import { personText } from '#shared/text/phrases.ts';
  import { tablePath } from '#client/browser/address.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { whatsAppLink } from '../invite/links.ts';

  const table = useTable();

  const awaited = $derived(table.fight.prompts.find((each) => !isComputers(table.view, each)) ?? table.view.asks[0]);
  const name = $derived(personText(t, awaited && table.view.seats[playerFor(table.view, awaited) ?? '']?.name));
  // No key: their own browser has it.
  const link = location.origin + tablePath(table.connection.id);
</script>

{#if awaited && !table.view.paused}
  <a
    class="button icon quiet"
    href={whatsAppLink(t('alert.nudgeText', { name, table: table.view.name, link }))}
    target="_blank"
    rel="noreferrer"
    aria-label={t('alert.nudge', { name })}
    title={t('alert.nudge', { name })}
  >
    <MessageCircle size={20} />
  </a>
{/if}

<style>
  a {
    margin-right: -12px;
  }
</style>
