<script lang="ts">
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import type { SheetEditorProps } from '../../ruleset-ui.ts';

  let { sheet }: SheetEditorProps<SonsOfFreedom> = $props();
</script>

{JSON.stringify(sheet)}
