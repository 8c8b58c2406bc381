<script lang="ts">
  import type { Fighter } from '#shared/encounter/model.ts';
  import type { Recruit } from '#shared/protocol/commands.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import TextField from '#client/ui/TextField.svelte';

  interface Props {
    /** Absent for a new character. */
    fighter?: Fighter;
    onsave(character: Pick<Recruit, 'name' | 'colour' | 'portrait' | 'sheet' | 'side'>): Promise<boolean>;
    onclose(): void;
  }

  let { fighter, onsave, onclose }: Props = $props();
  const table = useTable();
  let name = $derived(fighter?.name ?? '');

  async function onsubmit(): Promise<void> {
    if (await onsave({ name, sheet: { ...(fighter?.sheet ?? table.ui.blankSheet()) } })) onclose();
  }
</script>

<Dialog title={t('sheet.edit')} {onclose} {onsubmit}>
  <TextField label={t('common.name')} required bind:value={name} />
  {#snippet footer()}<button class="button primary">{t('common.save')}</button>{/snippet}
</Dialog>
