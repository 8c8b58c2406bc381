<script lang="ts">
  import { limits } from '#shared/base/limits.ts';
  import type { ParseResult } from '#shared/dice/notation.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';

  interface Props {
    label: string;
    /** Empty when there are no dice. */
    value: string;
    placeholder: string;
    required?: boolean;
    parse(text: string): ParseResult;
  }

  let { value = $bindable(), required = false, parse, ...rest }: Props = $props();

  const problem = $derived.by(() => {
    if (value === '' && !required) return undefined;
    const parsed = parse(value.trim());
    if (!parsed.ok) return t(`problem.${parsed.problem}`, { limit: parsed.limit });
    return parsed.expression.repeat === 1 ? undefined : t('editor.oneRoll');
  });
</script>

<TextField
  class="grow"
  autocapitalize="off"
  spellcheck="false"
  limit={limits.expressionLength}
  {problem}
  bind:value
  {...rest}
/>
