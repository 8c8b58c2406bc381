<script lang="ts" module>
  import { loadTexts, type Texts } from '#client/text/locale.svelte.ts';

  const texts: Texts[] = [
    { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') },
    { 'pt-BR': () => import('#shared/sheets/text/pt-BR.ts'), en: () => import('#shared/sheets/text/en.ts') },
  ];
</script>

<script lang="ts">
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import Importer from './Importer.svelte';
  import type { ImportProps } from './setting.ts';

  let props: ImportProps = $props();

  const loading = Promise.all(texts.map(loadTexts));
</script>

{#await loading then}
  <Importer {...props} />
{:catch}
  <p class="notice" role="alert">{loadFailedText()}</p>
{/await}
