<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { t } from '#client/text/locale.svelte.ts';

  let { value = $bindable() }: { value: string | undefined } = $props();
  const name = $props.id();

  const palette = { red: '#f0625a', orange: '#f09a3e', green: '#4cc37e', blue: '#58a6f5', violet: '#b088f5' };
  const colours = Object.values(palette);
  const custom = $derived(value !== undefined && !colours.includes(value));
</script>

<fieldset>
  <legend class="label">{t('editor.colour')}</legend>
  <div class="row">
    {#each [['side', undefined], ...Object.entries(palette)] as [word, colour] (word)}
      {const label = $derived(t.lookUp(`editor.colour.${word}`))}
      <label class={{ plain: !colour }} style:background={colour} title={label}>
        <input type="radio" {name} aria-label={label} checked={value === colour} onchange={() => (value = colour)} />
        {#if value === colour}<Check size={20} />{/if}
      </label>
    {/each}
    <label class="any" style:background={custom ? value : undefined} title={t('editor.colour.other')}>
      <input
        type="color"
        aria-label={t('editor.colour.other')}
        bind:value={() => value ?? palette.blue, (picked) => (value = picked)}
      />
      {#if custom}<Check size={20} />{/if}
    </label>
  </div>
</fieldset>

<style>
  .row {
    gap: 3px;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--target);
    height: var(--target);
    border-radius: 50%;
    color: #0c0f16;
  }
  .plain {
    border: 1px dashed var(--edge);
    color: var(--text);
  }
  .any {
    background: conic-gradient(#f0625a, #f0d43e, #4cc37e, #58a6f5, #b088f5, #f0625a);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }
</style>
