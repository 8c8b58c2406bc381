<script lang="ts">
  import { capitalised } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';

  interface Props {
    label: string;
    current: number;
    min?: number;
    max?: number;
    onset(value: number): void;
  }

  let { label, current, min = 0, max = 999, onset }: Props = $props();
  /** Changes only when the figure itself does, so that other news leaves a half-typed number alone. */
  const settled = $derived(current);
  let value = $derived(settled);

  function submit(event: Event): void {
    event.preventDefault();
    onset(value);
  }
</script>

<form class="row" onsubmit={submit}>
  <span class="grow" aria-hidden="true">{capitalised(label)}</span>
  <NumberField label={capitalised(label)} hideLabel {min} {max} bind:value />
  <button
    class={['button', { primary: value !== current }]}
    disabled={value === current}
    aria-label="{t('gm.apply')}: {label}"
  >
    {t('gm.apply')}
  </button>
</form>

<style>
  span {
    overflow-wrap: normal;
  }
</style>
