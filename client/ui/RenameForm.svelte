<script lang="ts">
  import { t } from '../text/locale.svelte.ts';
  import TextField from './TextField.svelte';

  let { label, current, onrename }: { label: string; current: string; onrename(name: string): void } = $props();
  /** Changes only when the name itself does, so that other news leaves a half-typed one alone. */
  const settled = $derived(current);
  let name = $derived(settled);

  function submit(event: Event): void {
    event.preventDefault();
    onrename(name);
  }
</script>

<form onsubmit={submit}>
  <TextField {label} required bind:value={name}>
    <button class="button" disabled={name.trim() === current}>{t('common.save')}</button>
  </TextField>
</form>
