<script lang="ts" generics="T">
  import type { Choice } from './choice.ts';

  let { label, choices, value = $bindable() }: { label: string; choices: Choice<T>[]; value: T } = $props();
</script>

<nav aria-label={label}>
  {#each choices as choice (choice.value)}
    <button type="button" aria-current={choice.value === value} onclick={() => (value = choice.value)}>
      {choice.label}
      {#if choice.hint}<span class="dot"></span><span class="visually-hidden">{choice.hint}</span>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    justify-content: var(--tabs-justify, start);
  }
  button {
    min-width: var(--target);
    min-height: var(--tab-height, var(--target));
    padding: 0 8px;
    border-bottom: 2px solid transparent;
    color: var(--dim);
    text-align: center;
    white-space: nowrap;
  }
  [aria-current='true'] {
    border-color: currentColor;
    color: var(--tab-colour, var(--text));
    font-weight: 600;
  }
  .dot {
    display: inline-block;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--move);
    vertical-align: top;
  }
</style>
