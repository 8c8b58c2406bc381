<script lang="ts">
  import type { CharacterPage, CharacterView, TableCard } from '#shared/community/views.ts';
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import { sheetFlags } from '#shared/compendium/house.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import SheetFlags from '../fighters/SheetFlags.svelte';
  import SheetView from '../fighters/SheetView.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { openChallenge, openEditor, openNewCharacter } from './open.ts';
  import Paged from './Paged.svelte';
  import { turnTo } from './pages.ts';
  import { recordText, statusText } from './phrases.ts';
  import Proposal from './Proposal.svelte';
  import { Reading } from './reading.svelte.ts';
  import ResultRow from './ResultRow.svelte';
  import Section from './Section.svelte';
  import Loading from './Loading.svelte';

  let { id }: { id: string } = $props();
  const community = useCommunity();
  const { rules } = community;
  const reading = new Reading<CharacterPage>(() => `/characters/${id}`);
  const house = new Reading<Compendium>(() => '/compendium');
  const [character, compendium] = $derived([reading.value, house.value]);
  const isOwn = $derived(character?.owner.id === community.you?.id);

  const retire = ({ name }: CharacterView): Promise<void> =>
    confirmThen(t('community.character.retire'), t('community.character.retire.warning', { name }), async () => {
      if (await community.send({ type: 'retireCharacter', character: id })) turnTo('characters');
    });
</script>

{#if character && compendium}
  {const { name, colour, calling, owner, approved, retired, standing, versions } = $derived(character)}
  <div class="row head">
    <Avatar fighter={{ id, name, colour, side: approved ? 'A' : undefined }} />
    <div class="who">
      <h2>{name}</h2>
      <p class="hint">
        {[calling, t('community.character.of', { owner: owner.name }), retired && statusText(character)]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {#if approved}<p>{t('community.rating', standing)} · {recordText(character)}</p>{/if}
    </div>
    {#if isOwn && !retired}
      <div class="row fill actions">
        <button type="button" class="button" onclick={() => openEditor(id)}>{t('community.character.edit')}</button>
        <button type="button" class="button" onclick={() => openNewCharacter(character)}>
          {t('community.character.paste')}
        </button>
      </div>
    {:else if community.you && approved && !retired}
      <button type="button" class="button primary actions" onclick={() => openChallenge(character)}>
        {t('community.challenge.this')}
      </button>
    {/if}
  </div>
  <div class="halves">
    {#if versions.proposed}<Proposal {character} {compendium} />{/if}
    {#if versions.approved}
      <Section title={t('community.character.sheet')} boxed>
        <SheetView {rules} sheet={versions.approved.sheet} />
        {#if isOwn || community.isReferee}<SheetFlags
            flags={sheetFlags(rules, versions.approved.sheet, compendium)}
          />{/if}
      </Section>
      <Section title={t('community.character.duels')} boxed>
        <Paged
          path="/characters/{id}"
          pageIn={({ results }: CharacterPage) => results}
          empty={t('community.character.duels.empty')}
        >
          {#snippet item(table: TableCard)}<ResultRow {table} />{/snippet}
        </Paged>
      </Section>
    {/if}
  </div>
  {#if character.mayRetire}
    <div class="row">
      <button type="button" class="button danger" onclick={() => retire(character)}>
        {t('community.character.retire')}
      </button>
    </div>
  {/if}
{:else}
  <Loading reading={character ? house : reading} />
{/if}

<style>
  .head {
    gap: 12px;
    --avatar-size: 64px;
  }
  .who {
    flex: 1000 1 200px;
    min-width: 0;
  }
  .actions {
    flex-grow: 1;
  }
</style>
