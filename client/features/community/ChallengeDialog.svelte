<script lang="ts">
  import { untrack } from 'svelte';
  import type { CharacterView } from '#shared/community/views.ts';
  import { durationText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Pill from '#client/ui/Pill.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { useCommunity } from './community.svelte.ts';
  import Paged from './Paged.svelte';
  import { turnTo } from './pages.ts';

  let { opponent: given, onclose }: { opponent?: CharacterView; onclose(): void } = $props();
  const community = useCommunity();
  const ready = $derived(community.you?.characters.filter(({ approved }) => approved) ?? []);
  let picked = $state<string>();
  const own = $derived(ready.find(({ id }) => id === picked) ?? ready[0]);
  let opponent = $state.raw(untrack(() => given));
  let isPrivate = $state(false);

  async function onsubmit(): Promise<void> {
    if (!own || !opponent) return;
    const command = { type: 'challenge', character: own.id, opponent: opponent.id, private: isPrivate } as const;
    if (!(await community.send(command))) return;
    toast(t('community.challenge.done'));
    onclose();
  }
</script>

<Dialog title={t('community.challenge.open')} {onclose} {onsubmit}>
  {#if own}
    {#if ready.length > 1}
      <PickOne
        label={t('community.challenge.with')}
        choices={ready.map(({ id, name }) => ({ value: id, label: name }))}
        bind:value={() => own.id, (id) => (picked = id)}
      />
    {/if}
    <Switch
      label={t('community.challenge.private')}
      hint={t('community.challenge.private.hint')}
      bind:checked={isPrivate}
    />
    {#if !given}
      <Paged
        path="/lists/characters"
        search={t('community.challenge.search')}
        shows={({ owner }: CharacterView) => owner.id !== community.you?.id}
        empty={t('community.challenge.nobody')}
        class="row"
      >
        {#snippet item(character: CharacterView)}
          <li>
            <Pill
              choice={{
                value: character.id,
                label: character.name,
                hint: `${character.owner.name} · ${t('community.rating', character.standing)}`,
              }}
              type="radio"
              name="opponent"
              checked={character.id === opponent?.id}
              onchange={() => (opponent = character)}
            />
          </li>
        {/snippet}
      </Paged>
    {/if}
    <p class="hint">{t('community.challenge.hint', { timer: durationText(t, community.front.defaults.timer) })}</p>
  {:else}
    <p>{t('community.challenge.needsCharacter')}</p>
  {/if}
  {#snippet footer()}
    {#if own}
      <button class="button primary" disabled={!opponent} aria-disabled={community.isBusy}>
        {opponent
          ? t('community.challenge.send', { own: own.name, opponent: opponent.name })
          : t('community.challenge.pick')}
      </button>
    {:else}
      <button type="button" class="button primary" onclick={() => turnTo('characters')}>
        {t('community.character.yours')}
      </button>
    {/if}
  {/snippet}
</Dialog>
