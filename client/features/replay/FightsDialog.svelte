<script lang="ts">
  import { onMount } from 'svelte';
  import type { PastFight } from '#shared/protocol/messages.ts';
  import { listText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { dialogs } from '#client/ui/dialogs.svelte.ts';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';
  import { moment } from './moment.svelte.ts';
  import { listFights } from './reel.svelte.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const mostNames = 3;

  let fights = $state.raw<PastFight[]>([]);
  let more = $state(true);
  let loading = $state(true);

  async function loadMore(): Promise<void> {
    const oldest = fights.at(-1);
    loading = true;
    const reply = await listFights(table.connection, oldest ? `before=${oldest.began}` : '');
    loading = false;
    if (reply.ok) [fights, more] = [[...fights, ...reply.value.fights], reply.value.more];
    else toastRefusal(reply);
  }
  onMount(loadMore);

  function billOf({ fighters }: PastFight): string {
    const sides = [...new Set(fighters.map(({ side }) => side))].sort().map((side) => {
      const names = fighters.filter((fighter) => fighter.side === side).map(({ name }) => name);
      const others = names.length - mostNames;
      return listText(t, others > 1 ? [...names.slice(0, mostNames), t('replay.andOthers', { others })] : names);
    });
    return sides.join(' × ');
  }

  function watch({ began }: PastFight): void {
    dialogs.open = [];
    moment.show(began);
  }
</script>

<Dialog title={t('replay.open')} {onclose}>
  <ul class="stack tight">
    {#each fights as fight (fight.began)}
      <li>
        <button type="button" class="button" onclick={() => watch(fight)}>
          {billOf(fight)}
          <span class="hint">
            {t('replay.fight', { number: fight.number })} ·
            {new Date(fight.at).toLocaleString(t.locale, { dateStyle: 'medium', timeStyle: 'short' })}
            {#if fight.began === table.fight.began && table.fight.phase !== 'over'}· {t('replay.underWay')}{/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
  {#if loading}
    <p class="hint" role="status">{t('replay.loading')}</p>
  {:else if more}
    <button type="button" class="button" onclick={loadMore}>
      {t(fights.length > 0 ? 'replay.earlier' : 'common.retry')}
    </button>
  {:else if fights.length === 0}
    <p>{t('replay.none')}</p>
  {/if}
</Dialog>

<style>
  li .button {
    flex-direction: column;
    align-items: start;
    gap: 2px;
    width: 100%;
    padding-block: 10px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .hint {
    font-weight: 400;
  }
</style>
