<script lang="ts">
  import { sheetFlags } from '#shared/compendium/house.ts';
  import type { Imported, ReadSheet } from '#shared/sheets/json.ts';
  import { sideText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Switch from '#client/ui/Switch.svelte';
  import SheetLines from '../fighters/SheetLines.svelte';
  import type { Importing } from './importing.svelte.ts';
  import MarkedPost from './MarkedPost.svelte';
  import Problems from './Problems.svelte';
  import type { ImportProps } from './setting.ts';

  interface Props extends Pick<ImportProps, 'rules' | 'compendium' | 'isGm'> {
    sheet: ReadSheet & { key: string };
    importing: Importing;
    alone: boolean;
    onshow(line: number): void;
    onbuild(draft: Imported): void;
  }

  let { rules, compendium, isGm, sheet, importing, alone, onshow, onbuild }: Props = $props();

  const { key, draft, character, marks, problems } = $derived(sheet);
  const name = $derived(draft?.name ?? '?');
  const wanted = $derived(importing.stateOf(key) === 'wanted');
  const placing = $derived(
    [isGm && draft?.copies && `×${draft.copies}`, draft?.side && sideText(t, draft.side)].filter(Boolean).join(' · '),
  );
  const beside = $derived(problems.filter(({ part }) => marks && part !== undefined));
  const hasQuestions = $derived(problems.some(({ blocking, question }) => blocking || question));
  /** The builder can mend an error, but it would hide a question. */
  const asking = $derived(problems.some(({ blocking, question }) => blocking && question));
  let unfolded = $state(false);
</script>

<section class={['stack', { blocked: wanted && !character }]} aria-label={name}>
  <h3>{name} <span class="hint">{placing}</span></h3>
  {#if importing.stateOf(key) === 'added'}
    <p class="hint">{t('import.added')}</p>
  {:else if !alone || !wanted}
    <Switch
      label={t('import.include', { name })}
      bind:checked={() => wanted, (on) => importing.mark(key, on ? 'wanted' : 'skipped')}
    />
  {/if}
  {#if wanted}
    {#if marks && (alone || hasQuestions || unfolded)}
      <MarkedPost {marks} problems={beside} {importing} {onshow} />
    {/if}
    <Problems problems={problems.filter((problem) => !beside.includes(problem))} {importing} {onshow} />
    {#if draft}
      {#if alone && marks}<h4 class="eyebrow">{t('import.result')}</h4>{/if}
      <SheetLines lines={rules.describe(draft.sheet)} />
      {#if draft.sheet.notes}<p class="hint">{t('import.notesShown')}</p>{/if}
      {#if draft.copies && !isGm}<p class="notice">{t('import.gmColumns')}</p>{/if}
    {/if}
    {#each character ? sheetFlags(rules, character.sheet, compendium) : [] as warning, place (place)}
      <p class="notice">{t(`warning.${warning.key}`, warning.facts)}</p>
    {/each}
    {#if importing.hasUnsavedChanges(key)}<p class="notice">{t('import.unsaved')}</p>{/if}
    <div class="row fill">
      {#if marks && !alone && !hasQuestions}
        <button type="button" class="button" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
          {t('import.post')}
        </button>
      {/if}
      {#if draft}
        <button type="button" class="button" disabled={asking || importing.busy} onclick={() => onbuild(draft)}>
          {t('import.build')}
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  h4 {
    margin: 0;
  }
  .blocked {
    border-color: var(--danger);
  }
</style>
