<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import FormatBar from './FormatBar.svelte';
  import TextArea from './TextArea.svelte';

  let { value = $bindable(), ...rest }: ComponentProps<typeof TextArea> = $props();
  let area = $state<HTMLTextAreaElement>();
</script>

<!-- The buttons go by the text, not the focus: leaving with it would move whatever is being tapped. -->
<div>
  {#if value && area}<div inert={rest.readonly || rest.disabled}><FormatBar {area} /></div>{/if}
  <TextArea bind:value bind:area {...rest} />
</div>
