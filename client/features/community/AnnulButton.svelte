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
  const what = $derived(result ? 'annul' : 'callOff');
  const isAllowed = $derived(
    community.isReferee && !calledOff && !result?.annulled && !sides.some((side) => community.isOwn(side)),
  );

  function ask(): void {
    const command = { type: 'annul', table: id } as const;
    void confirmThen(t(`community.${what}`), t(`community.${what}.warning`, { name, bout: Boolean(bout) }), () =>
      community.send(command),
    );
  }
</script>

{#if isAllowed}
  <button
    type="button"
    class="button icon quiet"
    title={t(`community.${what}`)}
    aria-label="{t(`community.${what}`)}: {name}"
    onclick={ask}
  >
    <Ban size={18} />
  </button>
{/if}
