<script lang="ts">
  import type { Recruit } from '#shared/encounter/model.ts';
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import type { Shelf } from '#shared/sheets/library.ts';
  import { sideText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import FileButton from '#client/ui/FileButton.svelte';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import { storePortraits } from '../editor/store-picture.ts';
  import { loadFile, type OnPick, saveFile } from './actions.ts';
  import { layMap } from './lay-map.ts';
  import { type Kept, library, recruitOf, withSquadsApart } from './library.svelte.ts';
  import LibraryRow from './LibraryRow.svelte';

  let { ruleset, onpick }: { ruleset: Ruleset; onpick: OnPick } = $props();
  const table = useTable();
  library.refresh();

  let chosen = $state.raw<Record<string, Recruit[]>>({});
  let sending = $state(false);
  const unreadable = $derived(library.stored.length - library.entries.length);
  const visible: readonly Shelf[] = $derived(table.isGm ? ['characters', 'npcs', 'encounters'] : ['characters']);

  function choose(key: string, fighters?: Recruit[]): void {
    const { [key]: _earlier, ...others } = chosen;
    chosen = fighters ? { ...others, [key]: fighters } : others;
  }

  /** An encounter's map is laid only before a fight, and only its own fighters keep their squares. */
  const mapIn = (keys: string[]): Kept | undefined =>
    table.fight.phase === 'setup' ? library.entries.find(({ key, map }) => map && keys.includes(key)) : undefined;

  async function add(picked: Record<string, Recruit[]>): Promise<void> {
    sending = true;
    const mapped = mapIn(Object.keys(picked));
    const isLaid = mapped?.map && (await layMap(table, mapped.map, true));
    const fighters = withSquadsApart(
      Object.entries(picked).map(([key, cast]) =>
        isLaid && key === mapped?.key ? cast : cast.map(({ at, ...fighter }) => fighter),
      ),
    );
    // A table that refuses the pictures says so, and still gets the fighters.
    const stored = await storePortraits(table.connection, fighters);
    await onpick(stored ?? fighters.map(({ portrait, ...fighter }) => fighter));
    sending = false;
  }

  /** Says what an encounter brings with it, besides what the controls above give it. */
  function castOf({ key, fighters }: Kept): string {
    const severalSides = new Set(fighters.map(({ side }) => side)).size > 1;
    const described = fighters.map(({ name, side = '', hidden, veiled }) => {
      const marks = [
        severalSides && sideText(t, side),
        hidden && t('secret.hidden'),
        veiled && t('order.veiled'),
      ].filter(Boolean);
      return marks.length > 0 ? `${name} (${marks.join(', ')})` : name;
    });
    const notes = [severalSides && t('library.keepsSides'), mapIn([key]) && t('library.laysMap')].filter(Boolean);
    return described.join(', ') + (notes.length > 0 ? `. ${notes.join(' ')}` : '');
  }

  const remove = (entry: Kept): Promise<void> =>
    confirmThen(t('library.remove'), t('library.removeWarning', { name: entry.name }), () => {
      choose(entry.key);
      library.remove(entry);
    });
</script>

<svelte:window onstorage={() => library.refresh()} />

{#snippet row(key: string, name: string, fighters: Recruit[], note?: string, onremove?: () => void)}
  <LibraryRow
    {ruleset}
    {name}
    {fighters}
    {note}
    {onremove}
    {sending}
    choosable={table.isGm}
    bind:chosen={() => key in chosen, (on) => choose(key, on ? fighters : undefined)}
    onadd={() => add({ [key]: fighters })}
  />
{/snippet}

{#each visible as shelf (shelf)}
  {const entries = $derived(library.on(shelf, ruleset.id))}
  {#if entries.length > 0}
    <section class="stack tight" aria-label={t(`library.${shelf}`)}>
      <h3 class="eyebrow">{t(`library.${shelf}`)}</h3>
      {#each entries as entry (entry.key)}
        {const names = $derived(shelf === 'encounters' ? castOf(entry) : undefined)}
        {@render row(entry.key, entry.name, entry.fighters, names, () => remove(entry))}
      {/each}
    </section>
  {/if}
{/each}

<section class="stack tight" aria-label={t('library.readyMade')}>
  <h3 class="eyebrow">{t('library.readyMade')}</h3>
  {#await ruleset.examples() then { readyMade }}
    {#each readyMade(t.locale) as fighter (fighter.name)}
      {@render row(fighter.name, fighter.name, [recruitOf(fighter)], fighter.note)}
    {/each}
  {:catch}
    <p class="notice" role="alert">{loadFailedText()}</p>
  {/await}
</section>

{#if Object.keys(chosen).length > 0}
  <button type="button" class="button primary floating" disabled={sending} onclick={() => add(chosen)}>
    {t('library.addChosen')}
  </button>
{/if}

{#if unreadable > 0}<p class="notice">{t('library.unreadable', { count: unreadable })}</p>{/if}
<details>
  <summary>{t('library.move')}</summary>
  <div class="stack tight">
    <p class="hint">{t('library.move.hint')}</p>
    <div class="row fill">
      <button type="button" class="button" disabled={library.stored.length === 0} onclick={saveFile}>
        {t('library.saveFile')}
      </button>
      <FileButton label={t('library.loadFile')} accept=".json,application/json" onfile={loadFile} />
    </div>
  </div>
</details>

<style>
  .floating {
    position: sticky;
    bottom: 0;
  }
</style>
