<script lang="ts">
  import type { Mark } from '#shared/sheets/marks.ts';
  import { choiceText } from '#shared/sheets/problems.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { holdUnderFinger, waits } from '#client/ui/taps.ts';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import type { Importing } from './importing.svelte.ts';

  let { mark, importing, ondone }: { mark: Mark; importing: Importing; ondone(): void } = $props();

  let group = $state<HTMLElement>();

  /** The lines below move up as this closes, and the part takes the focus back. */
  function choose(value?: string): void {
    const row = group?.parentElement;
    row?.querySelector<HTMLElement>('[aria-expanded=true]')?.focus({ preventScroll: true });
    importing.answer(mark.id, value);
    ondone();
    requestAnimationFrame(() => holdUnderFinger(document, waits.expected));
  }
</script>

{#await importing.choicesFor(mark) then choices}
  <fieldset class="notice" bind:this={group} {@attach (set) => set.scrollIntoView({ block: 'nearest' })}>
    <legend class="label">{t(mark.fate === 'heading' ? 'import.whatIsUnder' : 'import.whatIs')}</legend>
    <div class="row">
      {#each choices as choice (choice.value)}
        <button type="button" class="button" onclick={() => choose(choice.value)}>
          {capitalised(choiceText(t, choice))}
        </button>
      {/each}
      {#if mark.id in importing.answers}
        <button type="button" class="button quiet" onclick={() => choose()}>{t('import.asFound')}</button>
      {/if}
    </div>
  </fieldset>
{:catch}
  <p class="notice" role="alert">{loadFailedText()}</p>
{/await}

<style>
  fieldset {
    padding: 10px 12px;
    /* Clear of the buttons that stay at the bottom. */
    scroll-margin-bottom: 72px;
  }
  legend {
    float: left;
    width: 100%;
  }
  .row {
    clear: left;
    gap: 6px;
  }
  .button {
    font-weight: 500;
  }
</style>
