<script lang="ts">
  import { onMount } from 'svelte';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { dateAndHour } from './waiting.ts';

  let { deadline }: { deadline: number } = $props();
  const table = useTable();
  const { connection } = table;
  let now = $state(connection.now());

  onMount(() => {
    const ticking = setInterval(() => (now = connection.now()), 250);
    return () => clearInterval(ticking);
  });

  const text = $derived.by(() => {
    const seconds = Math.max(0, Math.round((deadline - now) / 1000));
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const pad = (value: number): string => `${value}`.padStart(2, '0');
    return hours > 0 ? `${hours}:${pad(minutes)}:${pad(seconds % 60)}` : `${minutes}:${pad(seconds % 60)}`;
  });

  const isReal = $derived(table.view.settings.timerRuns === 'always');
  const isNear = $derived(deadline - now < 3_600_000);
</script>

<span role="timer">
  {#if isReal}
    <time datetime={new Date(deadline).toISOString()}>
      {t('waiting.until', { when: dateAndHour(deadline) })}
    </time>
  {/if}
  {#if !isReal || isNear}<span class="number">{text}</span>{/if}
</span>

<style>
  [role='timer'] {
    display: grid;
    justify-items: end;
    text-align: right;
  }
  time {
    font: 500 0.8125rem/1.2 var(--font-text);
  }
  @media (max-width: 559px) {
    time {
      max-width: 6.2em;
    }
    /* Its hour has AM or PM. */
    time:lang(en) {
      max-width: 8.2em;
    }
  }
</style>
