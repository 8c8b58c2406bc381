<script lang="ts">
  import { untrack } from 'svelte';
  import { houseOf, sheetFlags } from '#shared/compendium/house.ts';
  import type { Kit } from '#shared/encounter/model.ts';
  import { schemasOf } from '#shared/rulesets/schemas.ts';
  import type { Builder } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import TextArea from '#client/ui/TextArea.svelte';
  import ColourPicker from './ColourPicker.svelte';
  import type { BuilderProps, Draft } from './draft.ts';
  import { Editing } from './editing.svelte.ts';
  import KitFields from './KitFields.svelte';
  import PortraitPicker from './PortraitPicker.svelte';
  import RollSummary from './RollSummary.svelte';
  import Section from './Section.svelte';
  import WordField from './WordField.svelte';

  let {
    builder,
    rules,
    compendium,
    scope,
    fighter,
    draftName,
    portraits = true,
    sides,
    latest,
    onsave,
    onclose,
  }: BuilderProps & { builder: Builder } = $props();

  const editing = untrack(
    () =>
      new Editing(
        { rules, scope, draftName, latest },
        fighter ?? { name: '', sheet: builder.blankSheet(houseOf(compendium)) },
      ),
  );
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
    const tidy = schemasOf(rules).sheet.safeParse(sent.sheet).data ?? sent.sheet;
    const { side: chosen, ...rest } = sent;
    const moved = chosen !== side && { side: chosen };
    const accepted = await onsave({ ...rest, ...moved, name: rest.name.trim(), sheet: { ...tidy }, editedAt });
    saving = false;
    if (!accepted) return;
    editing.discard();
    onclose();
  }
</script>

<Dialog title={t(fighter?.id ? 'sheet.edit' : 'editor.new')} wide long {onclose} {onsubmit}>
  {#if restored}
    <div class="notice row">
      <span class="grow">{t(editing.replacesAll ? 'editor.restored.whole' : 'draft.restored')}</span>
      <button type="button" class="button" onclick={discard}>{t('draft.discard')}</button>
    </div>
  {/if}
  <div class="stack form" inert={saving}>
    <WordField label={t('common.name')} required bind:value={() => draft.name, (name) => change({ name })} />
    <div class="row looks">
      {#if portraits}<PortraitPicker
          character={{ ...draft, id: fighter?.id }}
          onchange={(portrait) => change({ portrait })}
        />{/if}
      <ColourPicker bind:value={() => draft.colour, (colour) => change({ colour })} />
    </div>
    {#if saved.side && sides}
      <PickOne label={t('add.side')} choices={sides} bind:value={() => draft.side, (side) => change({ side })} />
    {/if}
    {#key sheetVersion}
      <builder.Editor
        initial={draft.sheet}
        house={houseOf(compendium)}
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
      sides={rules.sides}
      rolls={builder.rolls(draft.sheet)}
      warnings={sheetFlags(rules, draft.sheet, compendium)}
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
