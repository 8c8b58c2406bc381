<script lang="ts">
  import type { Duel } from '#shared/table/state.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { catchFocus } from '#client/ui/catch-focus.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import { holdOnChange } from '#client/ui/taps.ts';
  import HomeLink from '../invite/HomeLink.svelte';
  import { dateAndHour } from '../prompt/waiting.ts';

  let { result }: { result: NonNullable<Duel['result']> } = $props();
  const table = useTable();

  const { number, confirmed, contested, final, deadline } = $derived(result);
  const mayConfirm = $derived(table.isSeated && !final && !confirmed.includes(table.you.seat ?? ''));
  const state = $derived(final ? 'final' : contested ? 'contested' : mayConfirm ? 'open' : 'confirmed');
  const contest = (): Promise<void> => openDialog(() => import('./ContestDialog.svelte'), { result: number });
</script>

<div class="stack tight" {@attach catchFocus} {@attach holdOnChange(() => `${number} ${state}`)}>
  {#if !result.calledOff}<p class="hint" role="status">
      {t(`ranked.${state}`, { when: dateAndHour(deadline ?? 0), gm: table.isGm })}
    </p>{/if}
  <div class="row fill">
    {#if mayConfirm}
      <!-- Once it is contested, the next move is a referee's. -->
      <button
        type="button"
        class={['button', { primary: table.isGm || !contested }]}
        onclick={() => table.send({ type: 'confirmResult', result: number })}
      >
        {t('ranked.confirm')}
      </button>
      {#if table.isGm}
        <button type="button" class="button" onclick={() => table.send({ type: 'resumeFight' })}>
          {t('gm.resume')}
        </button>
      {:else if !contested}
        <button type="button" class="button" onclick={contest}>{t('ranked.contest')}</button>
      {/if}
    {:else}
      <HomeLink primary={final} />
    {/if}
  </div>
</div>
