<script lang="ts">
  import { onMount } from 'svelte';
  import { isTemporary } from '#client/connection/api.ts';
  import { type Arrival, arrive } from './arrival.ts';
  import JoinForm from './JoinForm.svelte';
  import LiveTable from './LiveTable.svelte';
  import Trouble from './Trouble.svelte';

  let { id }: { id: string } = $props();
  let arrival = $state.raw<Arrival>();
  const admission = $derived(arrival?.admission);

  onMount(() => {
    let retry: ReturnType<typeof setTimeout>;
    let hasLeft = false;
    const attempt = async (): Promise<void> => {
      const arrived = await arrive(id);
      if (hasLeft) return void arrived.opening?.line.disconnect();
      arrival = arrived;
      if (!arrived.admission.ok && isTemporary(arrived.admission)) retry = setTimeout(attempt, 2000);
    };
    void attempt();
    return () => {
      hasLeft = true;
      clearTimeout(retry);
    };
  });
</script>

{#if admission?.ok && arrival?.opening}
  <LiveTable summary={admission.summary} key={admission.key} {...arrival.opening} />
{:else if admission?.ok}
  <JoinForm summary={admission.summary} invitation={admission.key} />
{:else}
  <Trouble refusal={admission} />
{/if}
