<script lang="ts">
  import { untrack } from 'svelte';
  import type { CharacterPage } from '#shared/community/views.ts';
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import type { Character } from '#shared/encounter/model.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import { toast, toastRefusal } from '#client/ui/toasts.svelte.ts';
  import ImportPanel from '../import/ImportPanel.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { Reading } from './reading.svelte.ts';
  import Loading from './Loading.svelte';

  let { replaced, onclose }: { replaced?: CharacterPage; onclose(): void } = $props();
  const community = useCommunity();
  const reading = new Reading<Compendium>(() => '/compendium');
  const setting = $derived({
    rules: community.rules,
    compendium: reading.value,
    scope: community.id,
    portraits: false,
  });
  /** After a refusal partway through several sheets, the first ones are not sent again. */
  let sent: string[] = [];
  let revision = untrack(() => replaced?.revision);

  async function propose(characters: Character[], more = false): Promise<boolean> {
    if (replaced && characters.length > 1) {
      toast(t('community.character.onlyOne'), true);
      return false;
    }
    for (const { name, colour, sheet } of characters.filter((each) => !sent.includes(each.name))) {
      // A forum's sheet says nothing of a colour.
      const version = {
        name,
        colour: colour ?? (replaced?.versions.proposed ?? replaced)?.colour,
        sheet: { ...sheet },
      };
      const reply = await community.request({ type: 'saveCharacter', ...version, character: replaced?.id, revision });
      if (reply && !reply.ok) {
        toastRefusal(reply);
        // Takes the new revision, so that sending again after this warning overwrites the other change.
        if (reply.code === 'changed-meanwhile')
          revision = community.you?.characters.find(({ id }) => id === replaced?.id)?.revision;
      }
      if (!reply?.ok) return false;
      sent = [...sent, name];
    }
    sent = [];
    toast(t('community.character.sent'));
    if (replaced || !more) onclose();
    return true;
  }

  const build = (): Promise<void> =>
    openDialog(() => import('../builder/BuilderDialog.svelte'), {
      ...setting,
      onsave: (character) => propose([character]),
    });
</script>

<Dialog title={t(replaced ? 'community.character.paste' : 'community.character.new')} wide {onclose}>
  {#if reading.value}
    {#if !replaced}<button type="button" class="button primary" onclick={build}>
        {t('community.character.build')}
      </button>{/if}
    <ImportPanel
      {...setting}
      action={t('community.character.submit')}
      onpick={(characters, picking) => propose(characters, picking?.more)}
    />
  {:else}
    <Loading {reading} />
  {/if}
</Dialog>
