<!-- Downloads the compendium, and brings a file into it after saying what that will change. -->
<script lang="ts">
  import { orRefusal, refusal, type Refusal } from '#shared/base/refusal.ts';
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import { afterEdits, compendiumFile, mostFileBytes, opening, readCompendiumFile } from '#shared/compendium/file.ts';
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { download } from '#client/browser/download.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import FileButton from '#client/ui/FileButton.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import { toast, toastRefusal } from '#client/ui/toasts.svelte.ts';
  import type { OnEdit } from './load.ts';
  import { Sending } from './sending.svelte.ts';

  let { rules, compendium, onedit }: { rules: Ruleset; compendium: Compendium; onedit?: OnEdit } = $props();

  /** The file, and the compendium as it was when the person was told what would change. */
  let chosen = $state.raw<{ file: Compendium; seen: Compendium }>();
  let whole = $state(false);
  const sending = new Sending();
  const plan = $derived(chosen && opening(chosen.seen, chosen.file, whole));

  /** A file is mended by hand, so it helps to know which entry is at fault. */
  function problemWith(refused: Refusal): string {
    const [, index] = /^entries\.(\d+)/.exec(String(refused.facts?.field)) ?? [];
    const reason = refusalForPeople(t, refused);
    return index ? t('compendium.file.badEntry', { number: Number(index) + 1, reason }) : reason;
  }

  async function onfile(picked: File): Promise<void> {
    const text = picked.size <= mostFileBytes ? await picked.text().catch(() => undefined) : undefined;
    const file = text === undefined ? refusal('not-a-compendium') : orRefusal(() => readCompendiumFile(rules, text));
    if ('ok' in file) return toast(problemWith(file), true);
    whole = false;
    chosen = { file, seen: compendium };
  }

  async function bringIn(): Promise<void> {
    if (!plan || !chosen || !onedit || sending.busy) return;
    const [{ edits }, { file }] = [plan, chosen];
    const tried = orRefusal(() => afterEdits(rules, compendium, edits));
    if ('ok' in tried) toastRefusal(tried);
    const done = !('ok' in tried) && (await sending.send(onedit, ...edits));
    if (done) toast(t('compendium.file.opened'));
    chosen = done || !chosen ? undefined : { file, seen: compendium };
  }
</script>

<div class="row fill">
  <button
    type="button"
    class="button"
    onclick={() => download(`${t('compendium.file.name')}-${rules.id}.json`, compendiumFile(rules, compendium))}
  >
    {t('compendium.file.download')}
  </button>
  {#if onedit}<FileButton label={t('compendium.file.open')} accept=".json,application/json" {onfile} />{/if}
</div>

{#if plan}
  <Dialog title={t('compendium.file.open')} onclose={() => (chosen = undefined)} onsubmit={bringIn}>
    <p>{t('compendium.file.plan', { added: plan.added, replaced: plan.replaced, limits: plan.changesLimits })}</p>
    {#if plan.others > 0}
      <Switch label={t('compendium.file.whole', { count: plan.others })} bind:checked={whole} />
    {/if}
    {#snippet footer()}
      <button class="button primary" aria-disabled={sending.busy}>{t('compendium.file.apply')}</button>
    {/snippet}
  </Dialog>
{/if}
