<script lang="ts">
  import { untrack } from 'svelte';
  import type { Kit } from '#shared/encounter/model.ts';
  import { schemasOf } from '#shared/rulesets/schemas.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { Builder } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import TextArea from '#client/ui/TextArea.svelte';
  import { sideChoices } from '../fighters/choices.ts';
  import ColourPicker from './ColourPicker.svelte';
  import type { CharacterDialogProps, Draft } from './draft.ts';
  import { Editing } from './editing.svelte.ts';
  import KitFields from './KitFields.svelte';
  import { storePortraits } from './portrait.ts';
  import PortraitPicker from './PortraitPicker.svelte';
  import RollSummary from './RollSummary.svelte';
  import Section from './Section.svelte';
  import WordField from './WordField.svelte';

  let { builder, fighter, draftName, onsave, onclose }: CharacterDialogProps & { builder: Builder } = $props();
  const table = useTable();

  const editing = untrack(() => new Editing(table, fighter ?? { name: '', sheet: builder.blankSheet() }, draftName));
  const { draft, saved } = $derived(editing);
  const change = (part: Partial<Draft>): void => editing.change(part);
  let restored = $state(editing.hasChanges);
  let discards = $state(0);
  let saving = $state(false);

  const openedAt = editing.editedAt;
  const wasOvertaken = editing.overtaken;
  /** The part of a sheet that is edited here, and not by its rule set's fields. */
  const kitOf = ({ notes, belongings, money, experience }: Kit): Kit => ({ notes, belongings, money, experience });
  const changeKit = (part: Kit): void => change({ sheet: { ...draft.sheet, ...part } });
  /** Those fields read the sheet once, so they start afresh when someone else's save changes what they show. */
  const sheetVersion = $derived(`${discards} ${JSON.stringify({ ...saved.sheet, ...kitOf({}) })}`);

  function discard(): void {
    editing.discard();
    restored = false;
    discards += 1;
  }

  async function onsubmit(): Promise<void> {
    if (saving) return;
    saving = true;
    const [sent, { editedAt }, { side }] = [draft, editing, saved];
    // Trims the texts. Should the fields have let a problem through, the server names it.
    const tidy = schemasOf(table.rules).sheet.safeParse(sent.sheet).data ?? sent.sheet;
    const [character] = (await storePortraits(table.connection, [sent])) ?? [];
    const { side: chosen, ...rest } = character ?? sent;
    const moved = chosen !== side && { side: chosen };
    const accepted =
      character && (await onsave({ ...rest, ...moved, name: rest.name.trim(), sheet: { ...tidy }, editedAt }));
    saving = false;
    if (!accepted) return;
    editing.discard();
    onclose();
  }
</script>

<Dialog title={t(fighter?.id ? 'sheet.edit' : 'editor.new')} wide long {onclose} {onsubmit}>
  {#if restored}
    <div class="notice row">
      <span class="grow">{t(editing.replacesAll ? 'editor.restored.whole' : 'editor.restored')}</span>
      <button type="button" class="button" onclick={discard}>{t('editor.discard')}</button>
    </div>
  {/if}
  <div class="stack form" inert={saving}>
    <WordField label={t('common.name')} required bind:value={() => draft.name, (name) => change({ name })} />
    <div class="row looks">
      <PortraitPicker character={{ ...draft, id: fighter?.id }} onchange={(portrait) => change({ portrait })} />
      <ColourPicker bind:value={() => draft.colour, (colour) => change({ colour })} />
    </div>
    {#if saved.side}
      <PickOne
        label={t('add.side')}
        choices={sideChoices(table.fighters)}
        bind:value={() => draft.side, (side) => change({ side })}
      />
    {/if}
    {#key sheetVersion}
      <builder.Editor
        initial={draft.sheet}
        onchange={(sheet) => untrack(() => change({ sheet: { ...sheet, ...kitOf(draft.sheet) } }))}
      />
    {/key}
    <Section title={t('sheet.notes')}>
      <TextArea
        label={t('editor.notes')}
        bind:value={() => draft.sheet.notes ?? '', (notes) => changeKit({ notes: notes || undefined })}
      />
      <p class="hint">{t('editor.notes.hint')}</p>
      {#key discards}
        <KitFields kit={draft.sheet} saved={saved.sheet.belongings} onchange={changeKit} />
      {/key}
    </Section>
  </div>
  {#snippet footer()}
    {#if !saving && (wasOvertaken || editing.editedAt !== openedAt)}
      <p class="notice overtaken" role="status">{t('editor.overtaken')}</p>
    {/if}
    <RollSummary
      sides={table.rules.sides}
      rolls={builder.rolls(draft.sheet)}
      warnings={table.rules.warnings(draft.sheet)}
    />
    <button class="button primary" aria-disabled={saving}>{t('common.save')}</button>
  {/snippet}
</Dialog>

<style>
  .looks {
    align-items: start;
    gap: 12px 24px;
  }
  .overtaken {
    flex-basis: 100%;
    font-size: 0.875rem;
  }
  .form {
    gap: 14px;
  }
</style>
