<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Outgoing } from '#client/connection/outbox.svelte.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { rememberTap } from '#client/ui/taps.ts';
  import { outlets, type Place } from './places.svelte.ts';

  let { place }: { place: Place } = $props();
  const table = useTable();
  const { outbox } = table.connection;

  const outlet = { place: untrack(() => place) };
  onMount(() => {
    outlets.open = [...outlets.open, outlet];
    return () => (outlets.open = outlets.open.filter((other) => other !== outlet));
  });
  const shown = $derived(outbox.items.filter((each) => each.late && outlets.shows(outlet, each)));

  function withdraw(outgoing: Outgoing): void {
    const holdNextRow = rememberTap();
    outbox.withdraw(outgoing);
    holdNextRow();
  }

  function describe({ command, typed }: Outgoing): string {
    if (typed) return `“${typed.text.trim()}”`;
    const { type, with: way, target, fighter }: Record<string, unknown> = command;
    const key = [`command.${type}.${way}`, `command.${type}`].find((each) => t.has(each));
    const subject = table.nameOf(String(target ?? fighter));
    return [key ? t.lookUp(key) : t('command.other'), subject].filter(Boolean).join(' · ');
  }
</script>

{#if shown.length > 0}
  <div class={['list', place]} role="status" aria-label={t('pending.title')}>
    {#each shown as outgoing (outgoing)}
      {const what = $derived(describe(outgoing))}
      <div class="line">
        <span class="grow clip">{t(outgoing.sent ? 'pending.sending' : 'pending.queued', { what })}</span>
        {#if !outgoing.sent}
          <button
            type="button"
            class="button quiet"
            aria-label="{t('pending.withdraw')}: {what}"
            onclick={() => withdraw(outgoing)}
          >
            {t('pending.withdraw')}
          </button>
        {/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  .list {
    flex: none;
    max-height: 25dvh;
    overflow-y: auto;
    border: 1px dashed var(--edge);
    border-radius: 10px;
    font-size: 0.875rem;
  }
  .page,
  .dialog {
    margin: 6px 12px;
  }
  .line {
    display: flex;
    align-items: center;
    min-height: 32px;
    padding-left: 12px;
  }
</style>
