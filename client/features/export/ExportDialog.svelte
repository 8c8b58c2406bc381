<script lang="ts">
  import { onDestroy } from 'svelte';
  import { type MarkupId, markups } from '#shared/text/export/markups.ts';
  import { fitsForum } from '#shared/text/export/parts.ts';
  import { type Scope, select, stretchOf } from '#shared/text/export/select.ts';
  import { writeParts, writePost } from '#shared/text/export/write.ts';
  import { download } from '#client/browser/download.ts';
  import { publicFingerprint } from '#client/connection/fingerprint.svelte.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { copy } from '#client/ui/clipboard.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import Select from '#client/ui/Select.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import FormatPicker from './FormatPicker.svelte';
  import PostParts from './PostParts.svelte';
  import PostPreview from './PostPreview.svelte';
  import { offersIn, publicLogOf } from './scopes.ts';

  let { exchange, onclose }: { exchange?: number; onclose(): void } = $props();
  const table = useTable();
  const publicLog = table.isGm ? publicLogOf(table.connection) : undefined;
  onDestroy(() => publicLog?.stop());
  const pageSize = 1_000;

  const format = table.remember<MarkupId>('export-format', 'bbcode');
  let picked = $state<string>();
  /** A scene is mostly talk. */
  let chat = $state(table.view.scene !== undefined);
  let secrets = $state(false);
  let wantsAll = $state(false);
  let failed = $state(false);

  const log = $derived((!secrets && publicLog) || table.connection.log);
  const offers = $derived(offersIn(log, exchange));
  const offer = $derived(
    offers.find(({ value, scope }) => (picked ? value === picked : scope.kind === (exchange ? 'exchange' : 'fight'))),
  );
  // An exchange that the public never saw makes an empty post, not one of the whole log.
  const scope = $derived<Scope>(
    offer?.scope ?? (exchange && !picked ? { kind: 'exchange', exchange } : { kind: 'log' }),
  );
  const fetching = $derived(log.hasEarlier && (wantsAll || !offer || scope.kind === 'log'));
  const isWhole = $derived(!fetching && log.wholeTo === Infinity);
  const stretch = $derived(isWhole ? stretchOf(log.entries, scope) : undefined);
  const fingerprint = publicFingerprint(
    table.connection,
    () => stretch,
    () => (table.isGm && log !== publicLog ? undefined : log.entries),
  );
  const ready = $derived(isWhole && (!stretch || fingerprint() !== undefined));
  const lastLine = $derived(
    ready && stretch ? t('export.fingerprint', { from: stretch.from, to: stretch.to, code: fingerprint() }) : undefined,
  );
  const items = $derived(
    ready ? select(log.entries, scope, { chat, secrets, isUndone: (entry) => log.isUndone(entry) }) : [],
  );
  const markup = $derived(markups[format.value]);
  const post = $derived(ready ? writePost(t, markup, table.view.name, items, lastLine) : '');
  const oldest = $derived(log.entries[0]?.seq);

  $effect(() => {
    if (fetching && oldest && !failed) void log.loadEarlier(pageSize).then((arrived) => (failed = !arrived));
  });

  const save = (): void => download(`${table.view.name}.${markup.extension}`, post, 'text/plain;charset=utf-8');
</script>

<Dialog title={t('export.open')} {onclose} wide>
  <Select
    label={t('export.what')}
    choices={offers}
    bind:value={() => offer?.value ?? scope.kind, (value) => (picked = value)}
  />
  {#if log.hasEarlier && !fetching}
    <button type="button" class="button" onclick={() => (wantsAll = true)}>{t('export.earlier')}</button>
  {/if}
  <FormatPicker bind:value={format.value} />
  <div>
    {#if scope.kind !== 'exchange'}<Switch label={t('export.chat')} bind:checked={chat} />{/if}
    {#if table.isSeated}<Switch
        label={t('export.secrets')}
        hint={t('export.secrets.hint')}
        bind:checked={secrets}
      />{/if}
  </div>
  {#if ready}
    {#if format.value === 'bbcode' && !fitsForum(post)}
      <PostParts parts={writeParts(t, markup, table.view.name, items, lastLine)} />
    {/if}
    <PostPreview {post} />
  {:else if failed}
    <p class="notice" role="alert">
      {t('export.failed')}
      <button type="button" class="button" onclick={() => (failed = false)}>{t('common.retry')}</button>
    </p>
  {:else}
    <p class="hint" role="status">{t('export.loading')}</p>
  {/if}
  {#snippet footer()}
    <button type="button" class="button" disabled={!ready} onclick={save}>{t('export.download')}</button>
    <button type="button" class="button primary" disabled={!ready} onclick={() => copy(post)}>
      {t('export.copy')}
    </button>
  {/snippet}
</Dialog>
