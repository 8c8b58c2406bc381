<script lang="ts">
  import type { CharacterView } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import CharacterRow from './CharacterRow.svelte';
  import { useCommunity } from './community.svelte.ts';
  import OwnCharacters from './OwnCharacters.svelte';
  import Paged from './Paged.svelte';
  import PageLink from './PageLink.svelte';

  const community = useCommunity();
</script>

{#if community.you}<OwnCharacters wide />{/if}
<div class="row">
  <h2 class="grow">{t('community.tab.characters')}</h2>
  {#if community.you?.reviews.items.length}<PageLink page="reviews" class="button">
      {t('community.list.reviews')}
    </PageLink>{/if}
  <PageLink page="ranking" class="button">{t('community.list.ranking')}</PageLink>
</div>
<Paged
  path="/lists/characters"
  search={t('community.character.search')}
  empty={t('community.character.empty')}
  class="cards"
>
  {#snippet item(character: CharacterView)}<CharacterRow {character} boxed />{/snippet}
</Paged>
