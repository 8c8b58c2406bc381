<!-- A referee's, on any duel but their own. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { TableCard } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import { useCommunity } from './community.svelte.ts';

  let { table }: { table: TableCard } = $props();
  const community = useCommunity();
  const { id, name, sides = [], result, calledOff, bout } = $derived(table);
  const isAllowed = $derived(
    community.isReferee && !calledOff && !result?.annulled && !sides.some((side) => community.isOwn(side)),
  );

  function ask(): void {
    const command = { type: 'annul', table: id } as const;
    const warning = t(result ? 'community.annul.warning' : 'community.annul.live.warning', {
      name,
      bout: Boolean(bout),
    });
    void confirmThen(t('community.annul'), warning, () => community.send(command));
  }
</script>

{#if isAllowed}
  <button
    type="button"
    class="button icon quiet"
    title={t('community.annul')}
    aria-label="{t('community.annul')}: {name}"
    onclick={ask}
  >
    <Ban size={18} />
  </button>
{/if}
