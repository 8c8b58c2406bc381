<script lang="ts">
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import type { SheetEditorProps } from '../../ruleset-ui.ts';

  let { sheet }: SheetEditorProps<SpaceD20> = $props();
</script>

{JSON.stringify(sheet)}
