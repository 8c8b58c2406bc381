<script lang="ts">
  import { untrack } from 'svelte';
  import type { Recruit } from '#shared/encounter/model.ts';
  import type { Imported } from '#shared/sheets/json.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import type { CharacterProps } from '../editor/draft.ts';
  import { keep } from '../library/actions.ts';
  import { entryOf, recruitOf } from '../library/library.svelte.ts';
  import { draftNameOf, Importing, keyOf } from './importing.svelte.ts';
  import Problems from './Problems.svelte';
  import type { ImportProps } from './setting.ts';
  import SheetPreview from './SheetPreview.svelte';
  import SourceBox from './SourceBox.svelte';

  let {
    rules,
    compendium,
    scope = rules.id,
    isGm = false,
    portraits,
    action,
    openBuilder = openPlainBuilder,
    onpick,
  }: ImportProps = $props();

  const importing = untrack(() => new Importing(rules.id, scope));
  $effect(() => importing.learn(compendium));
  const { read } = $derived(importing);
  const sheets = $derived(
    (read?.sheets ?? []).map((sheet, index, all) => ({ ...sheet, index, key: keyOf(all, index) })),
  );
  const wanted = $derived(sheets.filter(({ key }) => importing.stateOf(key) === 'wanted'));
  const characters = $derived(wanted.flatMap(({ character }) => character ?? []));
  const open = $derived(
    [read, ...wanted].flatMap((each) => each?.problems.filter(({ blocking }) => blocking) ?? []).length,
  );
  let sending = $state(false);
  const ready = $derived(characters.length > 0 && open === 0 && !importing.busy && !sending);

  const page = 10;
  let most = $state(page);
  /** Far down a long spreadsheet, a sheet with a question comes into view, and stays once it is answered. */
  const asking = $derived(
    wanted.filter(({ problems }) => problems.some(({ blocking, question }) => blocking || question)),
  );
  const lastAsking = $derived(asking.findIndex(({ character }) => !character));
  const inView = $derived(
    new Set(asking.slice(Math.max(0, lastAsking - page), lastAsking < 0 ? page : lastAsking + page)),
  );
  const shown = $derived(sheets.filter((sheet) => sheet.index < most || inView.has(sheet)));

  let box = $state<SourceBox>();
  let results = $state<HTMLElement>();
  let brought = false;
  const onshow = (line: number): void => void box?.showLine(line);

  // On a phone the preview starts below the fold.
  $effect(() => {
    if (read && brought) requestAnimationFrame(() => results?.scrollIntoView({ block: 'start' }));
    brought = false;
  });

  function showOpen(): void {
    const problem = results?.querySelector('.blocking');
    problem?.scrollIntoView({ block: 'center' });
    problem?.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
  }

  const placed = ({ side, copies, ...character }: Imported): Recruit => ({
    ...recruitOf(character),
    side,
    ...(isGm && { copies }),
  });

  async function add(fighters: Imported[], more: boolean): Promise<boolean> {
    sending = true;
    const added = await onpick(fighters.map(placed), { ownSides: true, more });
    if (added && !more) importing.text = '';
    sending = false;
    return added;
  }

  function openPlainBuilder(props: Omit<CharacterProps, 'onclose'>): unknown {
    return openDialog(() => import('../builder/BuilderDialog.svelte'), {
      ...props,
      rules,
      compendium,
      scope,
      portraits,
    });
  }

  function build(key: string, { side, copies, ...character }: Imported): void {
    importing.opensInBuilder(key);
    openBuilder({
      fighter: { ...character, name: character.name === '?' ? '' : character.name },
      draftName: draftNameOf(key),
      async onsave(built) {
        const more = wanted.length > 1;
        const added = await add([{ ...built, side, copies }], more);
        if (added && more) importing.mark(key, 'added');
        return added;
      },
    });
  }

  const keepAll = (): boolean =>
    keep(characters.map((each) => entryOf(rules.id, isGm ? 'npcs' : 'characters', each.name, [recruitOf(each)])));
</script>

<SourceBox
  bind:this={box}
  bind:text={importing.text}
  onreplace={() => importing.startOver()}
  onbrought={() => (brought = true)}
/>

<div class="stack" bind:this={results} aria-busy={importing.busy}>
  <p class="hint" role="status">
    {#if sheets.length > 0}
      {t(sheets[0]?.marks ? 'import.found' : 'import.foundJson', { count: sheets.length })}
    {:else if importing.busy}
      {t('import.reading')}
    {/if}
  </p>
  {#if importing.failed}
    <div class="notice row" role="alert">
      <span class="grow">{loadFailedText()}</span>
      <button type="button" class="button" onclick={() => importing.refresh()}>{t('common.retry')}</button>
    </div>
  {/if}
  <Problems problems={read?.problems ?? []} {importing} {onshow} />
  {#each shown as sheet (sheet.index)}
    <SheetPreview
      {sheet}
      {importing}
      {rules}
      {compendium}
      {isGm}
      alone={sheets.length === 1}
      {onshow}
      onbuild={(draft) => build(sheet.key, draft)}
    />
  {/each}
  {#if shown.length < sheets.length}
    <button type="button" class="button" onclick={() => (most += 4 * page)}>
      {t('import.more', { count: Math.min(4 * page, sheets.length - shown.length) })}
    </button>
  {/if}
</div>

{#if sheets.length > 0}
  <div class="row fill actions">
    {#if open > 0}
      <button type="button" class="button danger" onclick={showOpen}>{t('import.open', { count: open })}</button>
    {:else}
      <button type="button" class="button" disabled={!ready} onclick={keepAll}>{t('library.keep')}</button>
    {/if}
    <button type="button" class="button primary" disabled={!ready} onclick={() => add(characters, false)}>
      {action ?? t('library.addMany', { count: wanted.length })}
    </button>
  </div>
{/if}

<style>
  .actions {
    position: sticky;
    bottom: 0;
    flex-wrap: nowrap;
    align-items: stretch;
    background: var(--panel);
    box-shadow: 0 6px 0 14px var(--panel);
  }
  .actions .button {
    flex: 1 1 0;
  }
</style>
