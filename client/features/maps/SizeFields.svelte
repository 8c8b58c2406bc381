<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '#shared/base/limits.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';

  let {
    from,
    action,
    onsize,
  }: { from: [number, number]; action: string; onsize(width: number, height: number): void } = $props();
  let [width, height] = $state(untrack(() => from));

  function onsubmit(event: Event): void {
    event.preventDefault();
    onsize(width, height);
  }
</script>

<form class="row fields" {onsubmit}>
  <NumberField label={t('maps.across')} min={1} max={limits.mapSide} bind:value={width} />
  <NumberField label={t('maps.down')} min={1} max={limits.mapSide} bind:value={height} />
  <button class="button">{action}</button>
</form>
