<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import CharacterRow from './CharacterRow.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { openNewCharacter } from './open.ts';
  import Section from './Section.svelte';

  let { wide = false }: { wide?: boolean } = $props();
  const community = useCommunity();
  const characters = $derived(community.you?.characters ?? []);
</script>

<Section title={t('community.character.yours')} boxed>
  {#if characters.length > 0}
    <ul class={wide ? 'cards' : 'stack'}>
      {#each characters as character (character.id)}<CharacterRow {character} />{/each}
    </ul>
  {:else}
    <p class="hint">{t('community.character.none')}</p>
  {/if}
  {#if wide || characters.length === 0}
    <div class="row">
      <button type="button" class="button" onclick={() => openNewCharacter()}>{t('community.character.new')}</button>
    </div>
  {/if}
</Section>
