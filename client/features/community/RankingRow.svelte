<script lang="ts">
  import type { CharacterView } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import PageLink from './PageLink.svelte';
  import { recordText } from './phrases.ts';

  let { character, place, full = false }: { character: CharacterView; place: number; full?: boolean } = $props();
  const { id, name, colour, owner, standing } = $derived(character);
</script>

<li class="tappable">
  <span class="number place">{place + 1}</span>
  <Avatar fighter={{ id, name, colour }} />
  <span class="grow">
    <PageLink page={id}>{name}</PageLink>
    {#if full}<span class="hint">{owner.name}</span>{/if}
  </span>
  {#if full}<span class="hint">{t('community.rating', standing)}</span>{/if}
  <span class="number" role="img" aria-label={recordText(character)}>{standing.wins}–{standing.losses}</span>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--target);
    --avatar-size: 28px;
    --edge: var(--dim);
  }
  .place {
    min-width: 0.8em;
    color: var(--dim);
  }
</style>
