<script lang="ts">
  import { plainQuote } from '#shared/text/line.ts';
  import { lineFor } from '#shared/text/lines.ts';
  import { plain } from '#shared/text/translator.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';

  const { log } = useTable().connection;

  const latest = $derived(log.entries.at(-1));
  const sentences = $derived(
    (latest?.events ?? []).slice(-6).map((event) => {
      const line = lineFor(t, event);
      return [plain(line.title), plainQuote(line), ...line.details.map(plain)].filter(Boolean).join('. ');
    }),
  );
</script>

<div class="visually-hidden" role="log" aria-label={t('log.live')}>
  {#key latest?.seq}<p>{sentences.join('. ')}</p>{/key}
</div>

<style>
  /* Left where it stands, after a page as tall as the screen, it would make that page scroll. */
  div {
    top: 0;
  }
</style>
