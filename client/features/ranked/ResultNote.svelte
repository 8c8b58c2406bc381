<!-- Where a duel's result stands, for those who only watch. -->
<script lang="ts">
  import type { Duel } from '#shared/table/state.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { rulingText } from '../prompt/waiting.ts';

  let { result }: { result: NonNullable<Duel['result']> } = $props();
  const table = useTable();
  const { final, contested } = $derived(result);
  const ruling = $derived(rulingText(table));
</script>

<p class={ruling ? 'notice' : 'hint'} role="status">
  {ruling ?? t(final ? 'ranked.final' : contested ? 'ranked.watched.contested' : 'ranked.watched.open')}
</p>
