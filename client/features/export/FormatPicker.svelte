<script lang="ts">
  import type { MarkupId } from '#shared/text/export/markups.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import PickOne from '#client/ui/PickOne.svelte';

  let { value = $bindable() }: { value: MarkupId } = $props();
  const formats: MarkupId[] = ['bbcode', 'whatsapp', 'markdown'];
</script>

<PickOne
  label={t('export.format')}
  choices={formats.map((format) => ({ value: format, label: t(`export.format.${format}`) }))}
  bind:value
/>
