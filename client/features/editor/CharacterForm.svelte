<script lang="ts">
  import { untrack } from 'svelte';
  import { withDefaults } from '#shared/base/format.ts';
  import { schemasOf } from '#shared/rulesets/schemas.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { Builder } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import { sideChoices } from '../fighters/choices.ts';
  import ColourPicker from './ColourPicker.svelte';
  import type { CharacterDialogProps, Draft } from './draft.ts';
  import { storePortraits } from './portrait.ts';
  import PortraitPicker from './PortraitPicker.svelte';
  import RollSummary from './RollSummary.svelte';
  import WordField from './WordField.svelte';

  let { builder, fighter, onsave, onclose }: CharacterDialogProps & { builder: Builder } = $props();
  const table = useTable();

  const {
    id,
    name = '',
    colour,
    portrait,
    side,
    sheet = untrack(() => builder.blankSheet()),
  } = untrack(() => fighter) ?? {};
  const original: Draft = { name, colour, portrait, side, sheet };
  const kept = table.remember(`draft:${id ?? name}`, original);
  // A draft from an earlier release may lack a field that sheets have gained since.
  const draft = $derived({ ...kept.value, sheet: withDefaults(schemasOf(table.rules).sheet, kept.value.sheet) });
  let restored = $state(kept.value !== original);
  let discards = $state(0);
  let saving = $state(false);

  function change(part: Partial<Draft>): void {
    const changed = { ...draft, ...part };
    kept.value = JSON.stringify(changed) === JSON.stringify(original) ? original : changed;
  }

  function discard(): void {
    kept.forget();
    restored = false;
    discards += 1;
  }

  async function onsubmit(): Promise<void> {
    if (saving) return;
    saving = true;
    // Trims the texts. Should the fields have let a problem through, the server names it.
    const tidy = schemasOf(table.rules).sheet.safeParse(draft.sheet).data ?? draft.sheet;
    const [character] = (await storePortraits(table.connection, [draft])) ?? [];
    const { side: chosen, ...rest } = character ?? draft;
    const moved = chosen !== side && { side: chosen };
    const saved = character && (await onsave({ ...rest, ...moved, name: rest.name.trim(), sheet: { ...tidy } }));
    saving = false;
    if (!saved) return;
    kept.forget();
    onclose();
  }
</script>

<Dialog title={t(fighter ? 'sheet.edit' : 'editor.new')} wide {onclose} {onsubmit}>
  {#if restored}
    <div class="notice row">
      <span class="grow">{t('editor.restored')}</span>
      <button type="button" class="button" onclick={discard}>{t('editor.discard')}</button>
    </div>
  {/if}
  <WordField label={t('common.name')} required bind:value={() => draft.name, (name) => change({ name })} />
  <div class="row looks">
    <PortraitPicker character={draft} onchange={(portrait) => change({ portrait })} />
    <ColourPicker bind:value={() => draft.colour, (colour) => change({ colour })} />
  </div>
  {#if side}
    <PickOne
      label={t('add.side')}
      choices={sideChoices(table.fighters)}
      bind:value={() => draft.side, (side) => change({ side })}
    />
  {/if}
  {#key discards}
    <builder.Editor initial={draft.sheet} onchange={(sheet) => untrack(() => change({ sheet }))} />
  {/key}
  {#snippet footer()}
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
</style>
