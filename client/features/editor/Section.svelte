<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, note, children }: { title: string; note?: Snippet; children: Snippet } = $props();
  const id = $props.id();
</script>

<div class="stack section" role="group" aria-labelledby={id}>
  <div class="row">
    <h3 {id} class="grow">{title}</h3>
    {@render note?.()}
  </div>
  {@render children()}
</div>

<style>
  .section {
    gap: 10px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
</style>
