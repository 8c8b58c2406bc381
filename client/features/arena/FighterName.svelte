<script lang="ts">
  let { name }: { name: string } = $props();

  /** Copies differ only in their number, so a name that does not fit is cut before it. */
  const number = $derived(/ \d+$/.exec(name)?.[0] ?? '');
  const stem = $derived(name.slice(0, name.length - number.length));
</script>

<span class="name">
  <span class="clip">{stem}</span>{#if number}<span class="copy">{number}</span>{/if}
</span>

<style>
  .name {
    display: inline-flex;
    min-width: 0;
    max-width: 100%;
    vertical-align: bottom;
  }
  .copy {
    flex: none;
    white-space: pre;
  }
</style>
