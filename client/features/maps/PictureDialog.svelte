<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '#shared/base/limits.ts';
  import type { BattleMap } from '#shared/map/model.ts';
  import { metresPerSquare, widthOf } from '#shared/map/squares.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import NumberField from '#client/ui/NumberField.svelte';
  import { gridOver, type Shrunk } from './picture.ts';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    picture: Shrunk;
    busy: boolean;
    onlay(map: BattleMap): void;
    onclose(): void;
  }

  let { picture, busy, onlay, onclose }: Props = $props();
  const most = untrack(() => Math.max(1, Math.min(limits.mapSide, Math.floor(limits.mapSide / picture.aspect))));

  let across = $state(Math.min(20, most));
  let fine = $state({ x: 0, y: 0, stretch: 0 });
  const map = $derived(gridOver(picture, Math.max(1, Math.min(most, across)) + fine.stretch, fine.x, fine.y));
</script>

<Dialog title={t('maps.picture.title')} wide {onclose} onsubmit={() => onlay(map)}>
  <Thumbnail {map} height="38vh" />
  <div class="row fields">
    <NumberField label={t('maps.across')} min={1} max={most} bind:value={across} />
    <p class="hint grow">
      {t('maps.measures', { width: widthOf(map.rows) * metresPerSquare, height: map.rows.length * metresPerSquare })}
    </p>
  </div>
  <details>
    <summary>{t('maps.picture.align')}</summary>
    {#each ['x', 'y', 'stretch'] as const as part (part)}
      <label class="label">
        {t(`maps.picture.${part}`)}
        <input type="range" min="-0.5" max="0.5" step="0.02" bind:value={fine[part]} />
      </label>
    {/each}
  </details>
  {#snippet footer()}<button class="button primary" disabled={busy}>{t('maps.picture.go')}</button>{/snippet}
</Dialog>

<style>
  input {
    display: block;
    width: 100%;
    height: var(--target);
    margin: 0;
    accent-color: var(--amber);
  }
</style>
