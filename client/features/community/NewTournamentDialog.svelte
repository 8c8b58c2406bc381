<script lang="ts">
  import { limits } from '#shared/base/limits.ts';
  import type { CharacterView } from '#shared/community/views.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { turnTo } from './pages.ts';
  import PickSeveral from './PickSeveral.svelte';

  let { onclose }: { onclose(): void } = $props();
  const community = useCommunity();
  const name = new Remembered(`${community.id}:new-tournament-name`, '');
  const usualName = $derived(
    t('community.tournament.usualName', {
      month: new Date(community.front.now).toLocaleDateString(t.locale, { month: 'long' }),
    }),
  );
  const entrants = new Remembered<CharacterView[]>(`${community.id}:new-tournament-entrants`, []);

  async function onsubmit(): Promise<void> {
    const done = await community.send({
      type: 'startTournament',
      name: name.value.trim() || usualName,
      characters: entrants.value.map(({ id }) => id),
    });
    if (!done?.made) return;
    name.forget();
    entrants.forget();
    turnTo(done.made);
  }
</script>

<Dialog title={t('community.tournament.new')} long {onclose} {onsubmit}>
  <TextField label={t('community.tournament.name')} placeholder={usualName} bind:value={name.value} />
  <p class="hint">{t('community.tournament.hint', { most: limits.entrants })}</p>
  <PickSeveral
    list="characters"
    most={limits.entrants}
    hintOf={({ owner }) => owner.name}
    bind:picked={entrants.value}
  />
  {#snippet footer()}
    <button class="button primary" disabled={entrants.value.length < 2} aria-disabled={community.isBusy}>
      {t('community.tournament.start', { count: entrants.value.length })}
    </button>
  {/snippet}
</Dialog>
