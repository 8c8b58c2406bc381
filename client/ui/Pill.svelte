<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { Choice } from './choice.ts';

  let { choice, ...input }: { choice: Choice<unknown> } & HTMLInputAttributes = $props();
</script>

<label class="button">
  <input disabled={choice.disabled} {...input} />
  {#if choice.colour}<span class="dot" style:background={choice.colour}></span>{/if}
  <span class="text">
    {choice.label}
    {#if choice.hint}<span class="hint">{choice.hint}</span>{/if}
  </span>
</label>

<style>
  label {
    position: relative;
    max-width: 100%;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: inherit;
  }
  label:has(:checked) {
    border-color: var(--text);
    box-shadow: inset 0 0 0 1px var(--text);
  }
  label:has([type='checkbox']:checked)::before {
    content: '✓' / '';
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }
  label:has(:disabled) {
    opacity: 0.45;
    cursor: not-allowed;
  }
  .dot {
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 50%;
  }
  .hint {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>
