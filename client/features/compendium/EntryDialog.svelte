<script lang="ts">
  import { untrack } from 'svelte';
  import { sameJson } from '#shared/base/json.ts';
  import { limits } from '#shared/base/limits.ts';
  import type { Compendium, ConditionEntry } from '#shared/compendium/compendium.ts';
  import { houseOf } from '#shared/compendium/house.ts';
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import { entryKey, type HouseEntry } from '#shared/house/house.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import type { Guide } from '#client/ruleset-ui/guide.ts';
  import type { HouseForms } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import ConfirmDialog from '#client/ui/ConfirmDialog.svelte';
  import Dialog from '#client/ui/Dialog.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import WordField from '../editor/WordField.svelte';
  import { entryText } from '../rules/house.ts';
  import ConditionEntryFields from './ConditionEntryFields.svelte';
  import type { OnEdit } from './load.ts';
  import Overtaken from './Overtaken.svelte';
  import { Sending } from './sending.svelte.ts';

  interface Props {
    rules: Ruleset;
    compendium: Compendium;
    guide: Guide;
    forms: HouseForms;
    kind: string;
    /** Absent for a new entry. */
    id?: string;
    onedit: OnEdit;
    onclose(): void;
  }

  /** An entry, and the revision of it that was seen. Without one it is new. */
  interface Draft {
    entry: HouseEntry;
    revision?: number;
  }

  let { rules, compendium, guide, forms, kind, id, onedit, onclose }: Props = $props();

  const blankCondition: ConditionEntry = { kind: 'condition', name: '', modifiers: [], damagePerTurn: 0 };
  const Fields = $derived(kind === 'condition' ? ConditionEntryFields : forms.Fields);
  const saved = $derived(id ? compendium.entries[id] : undefined);
  const fresh = (): Draft => saved ?? { entry: kind === 'condition' ? blankCondition : forms.blankEntry(kind) };

  const kept = untrack(
    () => new Remembered<Draft | null>(`entry:${location.pathname}:${rules.id}:${id ?? kind}`, null),
  );
  let opened = $state.raw(fresh());
  let restored = $state(kept.value !== null);
  /** The fields read the entry once, so they start afresh when it is replaced. */
  let discards = $state(0);
  let removing = $state(false);
  const sending = new Sending();

  const { entry, revision } = $derived(kept.value ?? opened);
  const overtaken = $derived(!sending.busy && saved?.revision !== revision);
  const isTaken = $derived(
    !sending.busy &&
      Object.entries(compendium.entries).some(
        ([other, each]) => other !== id && entryKey(each.entry) === entryKey(entry),
      ),
  );
  const textOf = (some: HouseEntry): string =>
    [some.name, entryText(t, guide, some), some.note].filter(Boolean).join(' — ');

  function change(changed: HouseEntry): void {
    const draft = { entry: changed, revision };
    if (!sameJson(changed, entry)) kept.value = sameJson(draft, opened) ? null : draft;
  }

  function discard(): void {
    kept.forget();
    if (id && !saved) return onclose();
    opened = fresh();
    restored = false;
    discards += 1;
  }

  async function finish(edit: Parameters<OnEdit>[0]): Promise<void> {
    if (!(await sending.send(onedit, edit))) return;
    kept.forget();
    onclose();
  }

  const save = (): Promise<void> =>
    finish({ put: [{ ...(revision !== undefined && { id, revision }), entry: { ...entry } }] });
</script>

<Dialog title={t('compendium.kind', { kind })} wide long {onclose} onsubmit={save}>
  {#if restored}
    <div class="notice row">
      <span class="grow">{t('draft.restored')}</span>
      <button type="button" class="button" onclick={discard}>{t('draft.discard')}</button>
    </div>
  {/if}
  <div class="stack" inert={sending.busy}>
    <WordField
      label={t('common.name')}
      required
      problem={isTaken ? t('refusal.entry-exists', { name: entry.name.trim() }) : undefined}
      bind:value={() => entry.name, (name) => change({ ...entry, name })}
    />
    {#key discards}
      <Fields
        initial={entry}
        house={houseOf(compendium)}
        onchange={(changed) => untrack(() => change({ ...changed, name: entry.name, note: entry.note }))}
      />
    {/key}
    <TextField
      label={t('compendium.note')}
      limit={limits.entryNoteLength}
      bind:value={() => entry.note ?? '', (note) => change({ ...entry, note: note || undefined })}
    />
    {#if saved}
      <button type="button" class="button danger" onclick={() => (removing = true)}>{t('compendium.remove')}</button>
    {/if}
  </div>
  {#snippet footer()}
    {#if overtaken}
      <Overtaken
        text={saved ? t('compendium.overtaken', { text: textOf(saved.entry) }) : t('compendium.removed')}
        ontheirs={discard}
        onmine={() => (kept.value = { entry, revision: saved?.revision })}
      />
    {:else}
      <p class="hint effects">{entryText(t, guide, entry)}</p>
    {/if}
    <button class="button primary" aria-disabled={sending.busy}>{t('common.save')}</button>
  {/snippet}
</Dialog>

{#if removing && id}
  <ConfirmDialog
    action={t('compendium.remove')}
    warning={t('compendium.remove.warning', { name: (saved?.entry ?? entry).name })}
    onconfirm={() => finish({ remove: [{ id, revision: revision ?? 0 }] })}
    onclose={() => (removing = false)}
  />
{/if}

<style>
  .effects {
    width: 100%;
    max-height: 20dvh;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
