<!-- The character builder, on any page. -->
<script lang="ts">
  import type { Builder } from '#client/ruleset-ui/parts.ts';
  import { loadRulesetUi } from '#client/rulesets/registry.ts';
  import { loadTexts } from '#client/text/locale.svelte.ts';
  import LoadFailed from '#client/ui/LoadFailed.svelte';
  import CharacterForm from '../editor/CharacterForm.svelte';
  import { type BuilderProps, texts } from '../editor/draft.ts';

  let props: BuilderProps = $props();

  async function load(): Promise<Builder> {
    const { builder } = await (await loadRulesetUi(props.rules.id)).loadBuilder();
    await Promise.all([texts, ...builder.texts].map(loadTexts));
    return builder;
  }

  const loading = load();
</script>

{#await loading then builder}
  <CharacterForm {builder} {...props} />
{:catch}
  <LoadFailed onclose={props.onclose} />
{/await}
