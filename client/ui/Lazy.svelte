<script lang="ts" generics="Props extends Record<string, unknown>">
  import { type Component, untrack } from 'svelte';
  import { t } from '../text/locale.svelte.ts';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();

  const loading = untrack(() => load());
</script>

{#await loading then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <p class="notice" role="alert">
    {t('common.loadFailed')}
    <button type="button" class="button" onclick={() => location.reload()}>{t('common.reload')}</button>
  </p>
{/await}
