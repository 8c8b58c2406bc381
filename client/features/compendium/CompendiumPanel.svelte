<!-- A compendium to read or to edit, on any page. -->
<script lang="ts">
  import { emptyCompendium, entryKinds } from '#shared/compendium/compendium.ts';
  import { limits } from '#shared/base/limits.ts';
  import { nameKey } from '#shared/base/names.ts';
  import type { Guide } from '#client/ruleset-ui/guide.ts';
  import type { HouseForms } from '#client/ruleset-ui/parts.ts';
  import { loadRulesetUi } from '#client/rulesets/registry.ts';
  import { loadTexts, t } from '#client/text/locale.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import { texts as editorTexts } from '../editor/draft.ts';
  import { loadGuide } from '../rules/explanation.ts';
  import { limitStatements } from '../rules/house.ts';
  import Statements from '../rules/Statements.svelte';
  import EntryDialog from './EntryDialog.svelte';
  import Files from './Files.svelte';
  import KindList from './KindList.svelte';
  import LimitsDialog from './LimitsDialog.svelte';
  import type { PanelProps } from './load.ts';

  let { rules, compendium = emptyCompendium, onedit }: PanelProps = $props();

  async function load(): Promise<[Guide, HouseForms]> {
    const [guide, { forms }] = await Promise.all([
      loadGuide(rules.id),
      (await loadRulesetUi(rules.id)).loadHouseForms(),
    ]);
    await Promise.all([editorTexts, ...forms.texts].map(loadTexts));
    return [guide, forms];
  }

  const loading = load();
  /** Up to so many entries, all are in sight at once. */
  const few = 12;

  let sought = $state('');
  let editing = $state.raw<{ kind: string; id?: string }>();
  let limiting = $state(false);

  const all = $derived(
    Object.entries(compendium.entries)
      .map(([id, { entry }]) => ({ id, entry }))
      .sort((a, b) => a.entry.name.localeCompare(b.entry.name, t.locale)),
  );
  const found = $derived(all.filter(({ entry }) => nameKey(entry.name).includes(nameKey(sought))));
</script>

{#await loading then [guide, forms]}
  <div class="stack">
    <p class="hint">{t(onedit ? 'compendium.hint' : all.length > 0 ? 'compendium.hint.read' : 'compendium.empty')}</p>
    {#if all.length > few || sought}
      <TextField
        type="search"
        label={t('compendium.search', { count: all.length, limit: limits.compendiumEntries })}
        bind:value={sought}
      />
      {#if found.length === 0}<p class="hint" role="status">{t('compendium.notFound')}</p>{/if}
    {/if}
    <div>
      {#each entryKinds(rules) as kind (kind)}
        {const rows = $derived(found.filter(({ entry }) => entry.kind === kind))}
        {#if rows.length > 0 || (onedit && !sought)}
          <KindList
            {kind}
            {rows}
            {guide}
            folds={found.length > few}
            onopen={onedit && ((id) => (editing = { kind, id }))}
          />
        {/if}
      {/each}
    </div>
    <div class="row">
      <h3 class="grow">{t('rules.limits')}</h3>
      {#if onedit}
        <button type="button" class="button" onclick={() => (limiting = true)}>{t('compendium.limits.edit')}</button>
      {/if}
    </div>
    <Statements statements={limitStatements(t, rules, guide, compendium.limits)} />
    <Files {rules} {compendium} {onedit} />
  </div>

  {#if onedit && editing}
    <EntryDialog {...editing} {rules} {compendium} {guide} {forms} {onedit} onclose={() => (editing = undefined)} />
  {/if}
  {#if onedit && limiting}
    <LimitsDialog {rules} {compendium} {guide} {onedit} onclose={() => (limiting = false)} />
  {/if}
{:catch}
  <p class="notice" role="alert">{loadFailedText()}</p>
{/await}
