<script module lang="ts">
  /** The manual's pages are named in their own language. */
  const pages = {
    playing: { en: 'playing', 'pt-BR': 'jogar' },
    community: { en: 'community', 'pt-BR': 'comunidade' },
    hosting: { en: 'hosting', 'pt-BR': 'hospedar' },
  };
</script>

<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';

  let { to = 'playing', plain = false }: { to?: keyof typeof pages; plain?: boolean } = $props();
</script>

<!-- In a tab of its own, so that the table stays open. -->
<a class={{ button: !plain }} href="/manual/{pages[to][t.locale]}" target="_blank">{t(`manual.${to}`)}</a>
