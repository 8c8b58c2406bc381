<script lang="ts" generics="Props extends Record<string, unknown>">
  import { type Component, untrack } from 'svelte';
  import Guarded from './Guarded.svelte';
  import ReloadNotice from './ReloadNotice.svelte';
  import { loadFailedText } from './toasts.svelte.ts';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();

  let loading = $state.raw(untrack(() => load()));
  const retry = (): void => void loading.catch(() => (loading = load()));
</script>

<svelte:window ononline={retry} onfocus={retry} />

{#await loading then { default: Loaded }}
  <Guarded><Loaded {...props} /></Guarded>
{:catch}
  <ReloadNotice text={loadFailedText()} />
{/await}
