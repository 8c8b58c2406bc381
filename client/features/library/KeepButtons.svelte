<script lang="ts">
  import { type LibraryEntry, readEntry } from '#shared/sheets/library.ts';
  import { pictureOf } from '#client/connection/portraits.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { keep } from './actions.ts';
  import { type Kept, library } from './library.svelte.ts';

  let { entry, onkept }: { entry: LibraryEntry; onkept(): void } = $props();
  const { connection } = useTable();
  library.refresh();

  const namesake = $derived(library.on(entry.shelf, entry.ruleset).find(({ name }) => name === entry.name));
  const disabled = $derived(!readEntry(entry));

  async function save(replacing?: Kept): Promise<void> {
    const { fighters, map } = entry;
    const pictures = await Promise.all(fighters.map(({ portrait }) => portrait && pictureOf(connection, portrait)));
    const pictured = fighters.map((fighter, index) => ({ ...fighter, portrait: pictures[index] }));
    const id = map?.picture && (await pictureOf(connection, map.picture.id));
    const kept = map && { ...map, picture: map.picture && id ? { ...map.picture, id } : undefined };
    if (!keep([{ ...entry, fighters: pictured, map: kept }], replacing)) return;
    if ((map?.picture && !id) || fighters.some(({ portrait }, index) => portrait && !pictures[index]))
      toast(t('library.noPicture'), true);
    onkept();
  }
</script>

{#if namesake}<p class="hint">{t('library.namesake', { name: entry.name })}</p>{/if}
<div class="row fill">
  <button type="button" class="button" {disabled} onclick={() => save()}>
    {t(namesake ? 'library.keepBoth' : 'library.keep')}
  </button>
  {#if namesake}
    <button type="button" class="button danger" {disabled} onclick={() => save(namesake)}>
      {t('library.replace')}
    </button>
  {/if}
</div>
