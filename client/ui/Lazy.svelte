<script lang="ts" generics="Props extends Record<string, unknown>">
  import { type Component, untrack } from 'svelte';
  import { withSharedTexts } from '#client/text/locale.svelte.ts';
  import Guarded from './Guarded.svelte';
  import ReloadNotice from './ReloadNotice.svelte';
  import { loadFailedText } from './toasts.svelte.ts';

  interface Own {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
    /** A part of a table's first screen does without the texts that on-demand parts share. */
    firstScreen?: boolean;
  }

  let { load, props, firstScreen = false }: Own = $props();

  const start = (): ReturnType<typeof load> => (firstScreen ? load() : withSharedTexts(load()));

  let loading = $state.raw(untrack(start));
  const retry = (): void => void loading.catch(() => (loading = start()));
</script>

<svelte:window ononline={retry} onfocus={retry} />

{#await loading then { default: Loaded }}
  <Guarded><Loaded {...props} /></Guarded>
{:catch}
  <ReloadNotice text={loadFailedText()} />
{/await}
