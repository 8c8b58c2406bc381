<script lang="ts">
  import { locales } from '#shared/base/words.ts';
  import type { Fighter } from '#shared/encounter/model.ts';
  import { fold } from '#shared/reading/words.ts';
  import { portable, sheetsJson } from '#shared/sheets/json.ts';
  import type { Shelf } from '#shared/sheets/library.ts';
  import { download } from '#client/browser/download.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { copy } from '#client/ui/clipboard.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import KeepButtons from './KeepButtons.svelte';
  import { entryOf, recruitOf } from './library.svelte.ts';

  let { fighter, onclose }: { fighter: Fighter; onclose(): void } = $props();
  const table = useTable();

  const isNpc = $derived(table.isGm && !table.view.owners[fighter.id]);
  let shelf: Shelf = $derived(isNpc ? 'npcs' : 'characters');
  let locale = $state(t.locale);

  /** A post is checked by reading it back, and the rest of this dialog works without the reader. */
  const writer = import('#shared/sheets/forum-post.ts');
  let post = $state('');
  let hasFailed = $state(false);
  $effect(() => {
    const language = locale;
    let isWanted = true;
    [post, hasFailed] = ['', false];
    writer
      .then(({ forumPost }) => forumPost(table.rules, fighter, language))
      .then(
        (written) => isWanted && (post = written),
        () => isWanted && (hasFailed = true),
      );
    return () => void (isWanted = false);
  });

  const saveJson = (): void =>
    download(
      `${fold(fighter.name).replaceAll(' ', '-') || 'rodada'}.json`,
      sheetsJson(table.rules, [portable(fighter)]),
    );
</script>

<Dialog title={t('sheetExport.title', { name: fighter.name })} {onclose}>
  <h3>{t('add.library')}</h3>
  {#if table.isGm}
    <PickOne
      label={t('library.shelf')}
      choices={(['characters', 'npcs'] as const).map((value) => ({ value, label: t(`library.${value}`) }))}
      bind:value={shelf}
    />
  {/if}
  <KeepButtons entry={entryOf(table.rules.id, shelf, fighter.name, [recruitOf(fighter)])} onkept={onclose} />

  <h3>{t('sheetExport.post')}</h3>
  <PickOne
    label={t('sheetExport.language')}
    choices={locales.map((value) => ({ value, label: t(`sheetExport.${value}`) }))}
    bind:value={locale}
  />
  {#if hasFailed}
    <p class="notice" role="alert">{loadFailedText()}</p>
  {:else}
    <!-- The same box is here before the post has come, so that no button moves and the focus stays. -->
    <textarea class="input" rows="8" readonly aria-label={t('sheetExport.post')} aria-busy={!post} value={post}
    ></textarea>
    <button type="button" class="button" disabled={!post} onclick={() => copy(post)}>{t('sheetExport.copy')}</button>
  {/if}

  <h3>{t('sheetExport.file')}</h3>
  <button type="button" class="button" onclick={saveJson}>{t('sheetExport.json')}</button>
  {#if fighter.portrait}<p class="hint">{t('sheetExport.noPortrait')}</p>{/if}
</Dialog>

<style>
  textarea.input {
    flex: none;
    field-sizing: fixed;
  }
</style>
