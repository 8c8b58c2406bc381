<script lang="ts">
  let { label, hint, checked = $bindable() }: { label: string; hint?: string; checked: boolean } = $props();
</script>

<button type="button" role="switch" aria-checked={checked} onclick={() => (checked = !checked)}>
  <span class="grow">
    {label}
    {#if hint}<span class="hint">{hint}</span>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    min-height: var(--target);
    font-weight: 500;
  }
  .hint {
    display: block;
    font-weight: 400;
  }
  .track {
    width: 44px;
    padding: 3px;
    border: 1px solid var(--edge);
    border-radius: 14px;
  }
  .track::before {
    content: '';
    display: block;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--dim);
    transition: transform 0.12s;
  }
  [aria-checked='true'] .track {
    border-color: var(--verified);
    background: var(--verified);
  }
  [aria-checked='true'] .track::before {
    background: var(--page);
    transform: translateX(18px);
  }
</style>
