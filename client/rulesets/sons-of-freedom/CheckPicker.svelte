<script lang="ts">
  import { attributes } from '#shared/rulesets/sons-of-freedom/sheet.ts';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import type { CheckPickerProps } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import PickOne from '#client/ui/PickOne.svelte';

  let { check, onchange }: CheckPickerProps<SonsOfFreedom> = $props();
</script>

<PickOne
  label={t('test.attribute')}
  choices={attributes.map((value) => ({ value, label: t(`attribute.${value}`) }))}
  bind:value={() => check.attribute, (attribute) => onchange({ attribute })}
/>
