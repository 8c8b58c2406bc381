<script lang="ts">
  import type { CharacterView } from '#shared/community/views.ts';
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import type { Character } from '#shared/encounter/model.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import ImportPanel from '../import/ImportPanel.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { Reading } from './reading.svelte.ts';
  import Unread from './Unread.svelte';

  let { replaced, onclose }: { replaced?: CharacterView; onclose(): void } = $props();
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

  async function propose(characters: Character[], more = false): Promise<boolean> {
    if (replaced && characters.length > 1) {
      toast(t('community.character.onlyOne'), true);
      return false;
    }
    for (const { name, colour, sheet } of characters.filter((each) => !sent.includes(each.name))) {
      const command = { name, colour, sheet: { ...sheet }, character: replaced?.id, revision: replaced?.revision };
      if (!(await community.send({ type: 'saveCharacter', ...command }))) return false;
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
    <Unread {reading} />
  {/if}
</Dialog>
