<script lang="ts">
  import { t } from '../text/locale.svelte.ts';
  import TextField from './TextField.svelte';

  let { label, current, onrename }: { label: string; current: string; onrename(name: string): void } = $props();
  let name = $derived(current);

  function submit(event: Event): void {
    event.preventDefault();
    onrename(name);
  }
</script>

<form class="row fields" onsubmit={submit}>
  <TextField class="grow" {label} required bind:value={name} />
  <button class="button" disabled={name.trim() === current}>{t('common.save')}</button>
</form>
