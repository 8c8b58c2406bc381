<script lang="ts">
  import { untrack } from 'svelte';
  import { isLongerThan } from '#shared/base/characters.ts';
  import { limits } from '#shared/base/limits.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';

  let { tests = $bindable() }: { tests: string[] } = $props();

  // Kept as typed, or a comma would vanish before the next name is written.
  let text = $state(untrack(() => tests.join(', ')));

  const { listLength, nameLength } = limits;
  const tooMuch = $derived(tests.length > listLength || tests.some((test) => isLongerThan(test, nameLength)));

  function type(typed: string): void {
    text = typed;
    tests = typed.split(/[,;\p{Cc}]/u).flatMap((name) => name.trim() || []);
  }
</script>

<TextField
  label={t('d20.editor.tests')}
  placeholder={t('d20.editor.tests.example')}
  limit={limits.textLength}
  problem={tooMuch ? t('d20.editor.tests.limit', { listLength, nameLength }) : undefined}
  bind:value={() => text, type}
/>
