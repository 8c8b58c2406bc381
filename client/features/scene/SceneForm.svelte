<!-- Writes a new scene, corrects the one on the stage, or changes a prepared one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PreparedScene } from '#shared/table/scenes.ts';
  import { pictureOf } from '#client/connection/portraits.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import FileButton from '#client/ui/FileButton.svelte';
  import FormattedArea from '#client/ui/FormattedArea.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { loadFailedText, toast } from '#client/ui/toasts.svelte.ts';
  import { storePicture } from '../editor/store-picture.ts';
  import { shrinkMap } from '../maps/picture.ts';
  import CastFields from './CastFields.svelte';
  import { blankScene, contentOf, type SceneDraft } from './draft.ts';

  interface Props {
    editing: 'new' | 'shown' | PreparedScene;
    /** It was put on the stage, and not only kept. */
    onshown(): void;
    onclose(): void;
  }

  let { onshown, onclose, ...given }: Props = $props();
  const table = useTable();

  const editing = untrack(() => given.editing);
  const prepared = typeof editing === 'object' ? editing : undefined;
  const opened = editing === 'shown' ? table.view.scene : prepared;
  const began = table.view.scene?.began;
  const staged = $derived(editing === 'shown' && table.view.scene?.began === began ? table.view.scene : undefined);
  const latest = $derived(table.view.gm?.prepared?.find(({ id }) => id === prepared?.id));
  /** Until something is typed, the form follows what another GM does to the scene. */
  const original = $derived(staged ?? latest ?? opened);
  const kept = table.remember<SceneDraft | null>(
    `scene-${prepared?.id ?? (editing === 'shown' ? `shown-${began}` : 'new')}`,
    null,
  );
  let isRestored = $state(kept.value !== null);
  const draft: SceneDraft = $derived(
    kept.value ?? { ...blankScene, ...original, text: original?.text ?? '', amends: staged && contentOf(staged) },
  );
  const change = (changes: Partial<SceneDraft>): void => void (kept.value = { ...draft, ...changes });

  const hasCast = $derived(draft.map !== undefined || draft.fighters.length > 0);
  /** Another GM has changed or deleted it, so this one is kept beside theirs. */
  const isOvertaken = $derived(
    editing === 'shown'
      ? !staged || (draft.amends !== undefined && draft.amends !== contentOf(staged))
      : prepared !== undefined && latest?.editedAt !== draft.editedAt,
  );
  const showsAtOnce = $derived(editing === 'shown' ? !isOvertaken : editing === 'new' && !hasCast);
  let uploading = $state(false);

  function discard(): void {
    kept.forget();
    isRestored = false;
  }

  async function choosePicture(file: File): Promise<void> {
    uploading = true;
    const shrunk = await shrinkMap(file);
    if (!shrunk) toast(t('scene.picture.bad'), true);
    const picture = shrunk && (await storePicture(table.connection, 'pictures', shrunk.url));
    if (picture) change({ picture });
    uploading = false;
  }

  async function save(shows: boolean): Promise<void> {
    if (uploading) return toast(t('scene.picture.wait'));
    if (!draft.title.trim()) return toast(t('scene.needsTitle'), true);
    const { title, text, picture, map, fighters, editedAt } = draft;
    const replacing = prepared && !isOvertaken ? { scene: prepared.id, editedAt } : {};
    const isSaved = await table.send(
      shows
        ? { type: 'setScene', title, text, picture, amend: editing === 'shown' }
        : { type: 'prepareScene', title, text, picture, map, fighters, ...replacing },
    );
    if (!isSaved) return;
    onclose();
    kept.forget();
    if (shows) onshown();
  }
</script>

<Dialog title={t(editing === 'new' ? 'scene.new' : 'scene.edit')} long {onclose} onsubmit={() => save(showsAtOnce)}>
  {#if isRestored}
    <div class="notice row">
      <span class="grow">{t('draft.restored')}</span>
      <button type="button" class="button" onclick={discard}>{t('draft.discard')}</button>
    </div>
  {/if}
  <TextField label={t('scene.title')} required bind:value={() => draft.title, (title) => change({ title })} />
  <div class="text">
    <FormattedArea label={t('scene.text')} bind:value={() => draft.text, (text) => change({ text })} />
  </div>
  <div class="row" aria-busy={uploading}>
    {#if draft.picture}
      {#await pictureOf(table.connection, draft.picture) then src}{#if src}<img {src} alt="" />{/if}{/await}
      <button type="button" class="button" onclick={() => change({ picture: undefined })}>
        {t('scene.picture.remove')}
      </button>
    {:else}
      <FileButton
        label={t(uploading ? 'scene.picture.wait' : 'scene.picture')}
        accept="image/*"
        onfile={choosePicture}
      />
    {/if}
  </div>
  {#if editing !== 'shown'}
    <details open={untrack(() => hasCast)}>
      <summary>{t('scene.cast')}</summary>
      <div class="stack tight">
        {#await table.rules.examples() then examples}
          <CastFields {draft} {examples} onchange={change} />
        {:catch}
          <p class="notice" role="alert">{loadFailedText()}</p>
        {/await}
      </div>
    </details>
  {/if}
  {#snippet footer()}
    {#if isOvertaken}<p class="notice" role="status">{t('scene.overtaken')}</p>{/if}
    {#if editing === 'new' && showsAtOnce}<button type="button" class="button" onclick={() => save(false)}>
        {t('scene.keep')}
      </button>{/if}
    <button class="button primary">{t(showsAtOnce ? 'scene.showNow' : 'scene.keep')}</button>
  {/snippet}
</Dialog>

<style>
  p.notice {
    flex-basis: 100%;
  }
  .text :global(textarea) {
    min-height: 7em;
  }
  img {
    width: 96px;
    height: 56px;
    border-radius: 8px;
    object-fit: cover;
  }
</style>
