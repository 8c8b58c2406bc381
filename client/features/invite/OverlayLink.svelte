<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import ShareLink from './ShareLink.svelte';

  let { link }: { link: string } = $props();
</script>

<details>
  <summary>{t('overlay.title')}</summary>
  <div class="stack tight">
    <p class="hint">{t('overlay.hint')}</p>
    <ShareLink label={t('overlay.title')} {link} />
  </div>
</details>
