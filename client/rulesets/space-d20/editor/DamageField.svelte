<script lang="ts">
  import { parseSheetDice } from '#shared/rulesets/space-d20/attribute-terms.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import DiceField from '#client/features/editor/DiceField.svelte';
  import { t } from '#client/text/locale.svelte.ts';

  let { value = $bindable() }: { value: string } = $props();
</script>

<DiceField
  parse={parseSheetDice}
  label={capitalised(t('term.damage'))}
  placeholder="1d8+1, 1d6+FOR"
  required
  bind:value
/>
