<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { Builder } from '#client/ruleset-ui/parts.ts';
  import { loadTexts } from '#client/text/locale.svelte.ts';
  import LoadFailed from '#client/ui/LoadFailed.svelte';
  import CharacterForm from './CharacterForm.svelte';
  import { type CharacterDialogProps, texts } from './draft.ts';

  let props: CharacterDialogProps = $props();
  const { ui } = useTable();

  async function load(): Promise<Builder> {
    const { builder } = await ui.loadBuilder();
    await Promise.all([texts, ...builder.texts].map(loadTexts));
    return builder;
  }
</script>

{#await load() then builder}
  <CharacterForm {builder} {...props} />
{:catch}
  <LoadFailed onclose={props.onclose} />
{/await}
