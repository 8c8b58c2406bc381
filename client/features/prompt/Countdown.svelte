<script lang="ts">
  import { onMount } from 'svelte';
  import { useTable } from '#client/connection/table.svelte.ts';

  let { deadline }: { deadline: number } = $props();
  const { connection } = useTable();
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
</script>

<span class="number" role="timer">{text}</span>
