<script lang="ts">
  import type { CharacterView } from '#shared/community/views.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import PageLink from './PageLink.svelte';
  import { recordText, statusText } from './phrases.ts';

  let { character, boxed = false }: { character: CharacterView; boxed?: boolean } = $props();
  const { id, name, colour, calling, owner, approved } = $derived(character);
  const status = $derived(statusText(character));
</script>

<li class={['tappable', boxed && 'panel box']}>
  <Avatar fighter={{ id, name, colour, side: approved ? 'A' : undefined }} />
  <div class="grow">
    <PageLink page={id}><strong>{name}</strong></PageLink>
    {#if approved || boxed}<p class="hint">
        {[boxed && owner.name, calling, approved && recordText(character)].filter(Boolean).join(' · ')}
      </p>{/if}
    {#if status}<p class="hint status">{status}</p>{/if}
  </div>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    --avatar-size: 44px;
    --edge: var(--dim);
  }
  .status {
    color: var(--secret);
  }
</style>
