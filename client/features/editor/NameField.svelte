<!-- The name of an entry in an `EntryList`. -->
<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import WordField from './WordField.svelte';

  let { value = $bindable(), ...hints }: { value: string; placeholder?: string; suggestions?: string[] } = $props();
</script>

<WordField class="grow" label={t('common.name')} required {...hints} bind:value />
