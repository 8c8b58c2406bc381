<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import FormatBar from './FormatBar.svelte';
  import TextArea from './TextArea.svelte';

  let { value = $bindable(), ...rest }: ComponentProps<typeof TextArea> = $props();
  let area = $state<HTMLTextAreaElement>();
</script>

<!-- The buttons show whenever there is text. If they hid on losing the focus, what is below would jump under a tap. -->
<div>
  {#if value && area}<div inert={rest.readonly || rest.disabled}><FormatBar {area} /></div>{/if}
  <TextArea bind:value bind:area {...rest} />
</div>
