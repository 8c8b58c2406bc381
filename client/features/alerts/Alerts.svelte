<script lang="ts">
  import { untrack } from 'svelte';
  import { isWaitingFor } from '#shared/table/control.ts';
  import { tablePath } from '#client/browser/address.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { rememberSeat } from '#client/connection/known-tables.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { keepSubscribed, reach } from './reach.svelte.ts';
  import { clearNotifications, isNotifying, notify } from './notifications.ts';
  import { chime } from './sound.ts';

  const table = useTable();
  const { connection } = table;
  const seat = $derived(table.you.seat);

  const alert = $derived.by(() => {
    if (isWaitingFor(table.view, table.you)) return 'yourMove';
    const { upNext, fight, view } = table;
    return upNext && upNext !== fight.turn?.fighter && table.owns(upNext) && !view.paused ? 'youAreNext' : undefined;
  });

  let earlier = untrack(() => alert);
  $effect(() => {
    // Having just moved, one needs no bell to hear that one is next.
    const news = alert && alert !== earlier && earlier !== 'yourMove';
    earlier = alert;
    if (news) untrack(() => signal(alert));
  });

  // The tab's title says the same, so a browser that declines a notification costs nothing.
  const ignore = (): void => undefined;

  function signal(news: 'yourMove' | 'youAreNext'): void {
    chime(news === 'yourMove' ? [660, 880] : [520]);
    // The server pushes a move, but not who is next.
    if (reach.now !== 'push' || news === 'youAreNext') notify(t(`alert.${news}`), table.view.name, seat).catch(ignore);
  }

  const clear = (): void => void clearNotifications(seat).catch(ignore);
  $effect(clear);

  keepSubscribed(`/tables/${connection.id}`, () => (seat && connection.online ? connection.key : undefined));
  $effect(() => {
    if (seat && isNotifying()) rememberSeat(connection.id, connection.key, seat);
  });

  // A tap on a notification brings this tab forward, and it may be showing another of this browser's seats.
  $effect(() => {
    const opened = ({ data }: MessageEvent): void => {
      if (data?.seat && data.seat !== seat) route.replace(tablePath(connection.id, '', `?seat=${data.seat}`));
    };
    navigator.serviceWorker?.addEventListener('message', opened);
    return () => navigator.serviceWorker?.removeEventListener('message', opened);
  });
</script>

<svelte:document onvisibilitychange={clear} />

<svelte:head>
  <title>{[alert && `● ${t(`alert.${alert}`)}`, table.view.name, 'Rodada'].filter(Boolean).join(' · ')}</title>
</svelte:head>
