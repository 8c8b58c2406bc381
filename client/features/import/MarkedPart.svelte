<script lang="ts">
  import type { Mark } from '#shared/sheets/marks.ts';
  import { capitalised, sheetLineText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { mark, asked, open, onclick }: { mark: Mark; asked: boolean; open: boolean; onclick(): void } = $props();

  const fate = $derived(asked ? 'asked' : mark.fate);
  const became = $derived.by(() => {
    const results = mark.results?.map((result) => sheetLineText(t, { group: 'identity', ...result })).join(', ');
    const named = !asked && (results || (mark.title && t(mark.title)));
    return named || (fate === 'heading' ? '' : t(`import.fate.${fate}`));
  });
</script>

<button type="button" class={fate} aria-expanded={open} {onclick}>
  <span class="words">
    {#if mark.label}<b>{mark.label}{mark.value ? ':' : ''}</b>{/if}
    {mark.value.slice(0, 300)}
  </span>
  {#if became}<span class="became">{capitalised(became)}</span>{/if}
</button>

<style>
  button {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 12px;
    max-width: 100%;
    min-height: 40px;
    padding: 4px 10px;
    border-left: 3px solid var(--tone);
    border-radius: 6px;
    background: color-mix(in srgb, var(--tone) 10%, transparent);
    --tone: var(--dim);
  }
  [aria-expanded='true'] {
    box-shadow: inset 0 0 0 1px var(--text);
  }
  .words {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  b {
    font-weight: 600;
  }
  .became {
    margin-left: auto;
    color: var(--tone);
    font-size: 0.75rem;
    font-weight: 600;
  }
  .read {
    --tone: var(--verified);
  }
  .story {
    --tone: var(--side-e);
  }
  .unread {
    --tone: var(--move);
  }
  .asked {
    --tone: var(--danger);
  }
  .heading {
    padding-inline: 0;
    border: 0;
    background: none;
  }
  :is(.left-out, .disowned, .player) .words {
    color: var(--dim);
    text-decoration: line-through;
  }
</style>
