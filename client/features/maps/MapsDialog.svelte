<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { BattleMap } from '#shared/map/model.ts';
  import { widthOf } from '#shared/map/squares.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import FileButton from '#client/ui/FileButton.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { loadFailedText, toast } from '#client/ui/toasts.svelte.ts';
  import KeepButtons from '../library/KeepButtons.svelte';
  import { layMap } from '../library/lay-map.ts';
  import { entryOf, type Kept, library } from '../library/library.svelte.ts';
  import { wanted } from '../map/load.svelte.ts';
  import { resized, shrinkMap, type Shrunk } from './picture.ts';
  import PictureDialog from './PictureDialog.svelte';
  import SizeFields from './SizeFields.svelte';
  import Thumbnail from './Thumbnail.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  library.refresh();

  const current = $derived(table.fight.map);
  let name = $state(table.fight.map?.name ?? '');
  let picture = $state.raw<Shrunk>();
  let busy = $state(false);

  async function lay(map: BattleMap, { toPaint = false, regroup = true } = {}): Promise<void> {
    if (busy) return;
    busy = true;
    const isLaid = await layMap(table, map, regroup);
    busy = false;
    if (!isLaid) return;
    wanted.editing = toPaint;
    wanted.during = table.view.scene?.began;
    onclose();
  }

  async function choosePicture(file: File): Promise<void> {
    picture = await shrinkMap(file);
    if (!picture) toast(t('maps.picture.bad'), true);
  }

  const forget = (entry: Kept): Promise<void> =>
    confirmThen(t('library.remove'), t('library.removeWarning', { name: entry.name }), () => library.remove(entry));
</script>

<svelte:window onstorage={() => library.refresh()} />

{#snippet card(map: BattleMap, entry?: Kept)}
  <li>
    <button type="button" class="button card" onclick={() => lay({ ...map, name: entry?.name ?? map.name })}>
      <Thumbnail {map} height="96px" />
      <span>{entry?.name ?? map.name}</span>
    </button>
    {#if entry}
      <button
        type="button"
        class="button icon"
        aria-label={t('library.removeOne', { name: entry.name })}
        onclick={() => forget(entry)}
      >
        <Trash size={18} />
      </button>
    {/if}
  </li>
{/snippet}

<Dialog title={t('menu.map')} wide {onclose}>
  <p class="hint">{t(current ? 'maps.replaces' : 'maps.about')}</p>
  <ul aria-label={t('maps.ready')} aria-busy={busy}>
    {#each library.on('maps', table.rules.id) as entry (entry.key)}
      {#if entry.map}{@render card(entry.map, entry)}{/if}
    {/each}
    {#await table.rules.examples() then { readyMaps }}
      {#each readyMaps(t.locale) as map (map.name)}{@render card(map)}{/each}
    {:catch}
      <li class="notice" role="alert">{loadFailedText()}</li>
    {/await}
  </ul>
  <FileButton label={t('maps.picture')} accept="image/png,image/jpeg,image/webp" onfile={choosePicture} />
  <details>
    <summary>{t('maps.blank')}</summary>
    <SizeFields
      from={[16, 12]}
      action={t('maps.blank.go')}
      onsize={(width, height) => lay({ rows: resized([], width, height) }, { toPaint: true })}
    />
  </details>
  {#if current}
    <details>
      <summary>{t('maps.resize')}</summary>
      <SizeFields
        from={[widthOf(current.rows), current.rows.length]}
        action={t('maps.resize.go')}
        onsize={(width, height) => lay({ ...current, rows: resized(current.rows, width, height) }, { regroup: false })}
      />
    </details>
    <details>
      <summary>{t('maps.keep')}</summary>
      <div class="stack">
        <TextField label={t('common.name')} required bind:value={name} />
        <KeepButtons entry={{ ...entryOf(table.rules.id, 'maps', name.trim(), []), map: current }} onkept={onclose} />
      </div>
    </details>
    <button
      type="button"
      class="button danger"
      onclick={async () => (await table.send({ type: 'setMap', map: null })) && onclose()}
    >
      {t('maps.remove')}
    </button>
  {/if}
</Dialog>

{#if picture}
  <PictureDialog {picture} {busy} onlay={(map) => lay(map, { toPaint: true })} onclose={() => (picture = undefined)} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 8px;
  }
  li {
    position: relative;
    display: grid;
  }
  .card {
    flex-direction: column;
    padding: 10px 8px 6px;
    overflow-wrap: anywhere;
  }
  .icon {
    position: absolute;
    top: 0;
    right: 0;
  }
</style>
