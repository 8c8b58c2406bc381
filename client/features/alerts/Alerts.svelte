<script lang="ts">
  import { untrack } from 'svelte';
  import { isWaitingFor } from '#shared/table/control.ts';
  import { tablePath } from '#client/browser/address.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { reach } from './reach.svelte.ts';
  import { chime, clearNotifications, isNotifying, notify } from './signals.ts';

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

  // The server may have dropped the subscription, with a replaced key for one, so every connection sends it again.
  $effect(() => {
    if (!seat || !connection.online || !isNotifying()) return;
    void t.locale;
    let isCurrent = true;
    void import('./push.ts')
      .then(({ subscribe }) => subscribe(connection))
      .catch(() => 'offline' as const)
      .then((found) => isCurrent && (reach.now = found));
    return () => {
      isCurrent = false;
      reach.now = undefined;
    };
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
