<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { Choice } from './choice.ts';

  let { choice, ...input }: { choice: Choice<unknown> } & HTMLInputAttributes = $props();
</script>

<label class={['button', { disabled: choice.disabled }]}>
  <input disabled={choice.disabled} {...input} />
  <span class="tick" aria-hidden="true"></span>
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
  /* It lies over the label's border, and draws the ring of a choice and of the focus. */
  input {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    margin: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    cursor: inherit;
    appearance: none;
  }
  input:checked {
    border: 2px solid var(--text);
  }
  .tick {
    display: none;
  }
  [type='checkbox']:checked + .tick {
    display: block;
  }
  .tick::before {
    content: '✓';
  }
  .disabled {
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
