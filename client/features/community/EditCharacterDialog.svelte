<script lang="ts">
  import type { Version } from '#shared/community/records.ts';
  import type { CharacterPage } from '#shared/community/views.ts';
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import BuilderDialog from '../builder/BuilderDialog.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { Reading } from './reading.svelte.ts';
  import Loading from './Loading.svelte';

  let { id, onclose }: { id: string; onclose(): void } = $props();
  const community = useCommunity();
  const compendium = new Reading<Compendium>(() => '/compendium');
  const character = new Reading<CharacterPage>(() => `/characters/${id}`);
  // The builder keeps what is typed on top of whatever another device saves meanwhile.
  const latest = $derived(character.value?.versions.proposed ?? character.value?.versions.approved);
  const failed = $derived([compendium, character].find((each) => each.refusal));

  async function onsave({ name, colour, sheet }: Version): Promise<boolean> {
    const done = await community.send({
      type: 'saveCharacter',
      name,
      colour,
      sheet,
      character: id,
      revision: character.value?.revision,
    });
    if (done) toast(t('community.character.sent'));
    return done !== undefined;
  }
</script>

{#if latest && compendium.value}
  <BuilderDialog
    rules={community.rules}
    compendium={compendium.value}
    scope={community.id}
    portraits={false}
    fighter={{ ...latest, id }}
    latest={() => latest}
    {onsave}
    {onclose}
  />
{:else if failed}
  <Dialog title={t('community.character.edit')} {onclose}><Loading reading={failed} /></Dialog>
{/if}
