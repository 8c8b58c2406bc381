<script lang="ts">
  import { onMount } from 'svelte';
  import { isPassing } from '#client/connection/api.ts';
  import { type Admission, admit } from './admission.ts';
  import JoinForm from './JoinForm.svelte';
  import LiveTable from './LiveTable.svelte';
  import Trouble from './Trouble.svelte';

  let { id }: { id: string } = $props();
  let admission = $state.raw<Admission>();

  onMount(() => {
    let retry: ReturnType<typeof setTimeout>;
    const attempt = async (): Promise<void> => {
      admission = await admit(id);
      if (!admission.ok && isPassing(admission)) retry = setTimeout(attempt, 2000);
    };
    void attempt();
    return () => clearTimeout(retry);
  });
</script>

{#if admission?.ok && admission.summary.role === 'invitation'}
  <JoinForm summary={admission.summary} invitation={admission.key} />
{:else if admission?.ok}
  <LiveTable summary={admission.summary} key={admission.key} />
{:else}
  <Trouble refusal={admission} />
{/if}
