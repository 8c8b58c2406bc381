<script lang="ts">
  let { label, accept, onfile }: { label: string; accept?: string; onfile(file: File): void } = $props();

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) onfile(file);
    // Otherwise choosing the same file again, once mended, would do nothing.
    input.value = '';
  }
</script>

<label class="button">
  {label}
  <input class="visually-hidden" type="file" {accept} onchange={choose} />
</label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }
</style>
