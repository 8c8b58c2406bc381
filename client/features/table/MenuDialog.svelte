<script lang="ts">
  import { tablePath } from '#client/browser/address.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import LanguageButton from '#client/ui/LanguageButton.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import ManualLink from '#client/ui/ManualLink.svelte';
  import { openAlerts } from '../alerts/load.ts';
  import SaveArchive from '../archive/SaveArchive.svelte';
  import { openExport } from '../export/open.ts';
  import HomeLink from '../invite/HomeLink.svelte';
  import { openOwnLink } from '../invite/open.ts';
  import OverlayLink from '../invite/OverlayLink.svelte';
  import { openMaps } from '../maps/open.ts';
  import { explainProofs } from '../proofs/open.ts';
  import { openFightList } from '../replay/moment.svelte.ts';
  import { openRules } from '../rules/open.ts';
  import { openScenes } from '../scene/load.svelte.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
</script>

<Dialog title={t('menu.title')} {onclose}>
  <HomeLink />
  <div class="row fill">
    <button type="button" class="button" onclick={() => openRules(table.rules.id)}>{t('rules.open')}</button>
    <ManualLink />
    {#if (table.isGm && table.allows('editCompendium')) || table.view.compendium}
      <button
        type="button"
        class="button"
        onclick={() => openDialog(() => import('../compendium/CompendiumDialog.svelte'), {})}
      >
        {t('menu.compendium')}
      </button>
    {/if}
  </div>
  {#if table.isGm && table.allows('configure')}
    <div class="row fill">
      {#if table.allows('prepareScene')}<button type="button" class="button" onclick={() => openScenes().then(onclose)}>
          {t('scenes.open')}
        </button>{/if}
      <button type="button" class="button" onclick={() => openMaps(table.rules).then(onclose)}>{t('menu.map')}</button>
    </div>
    <button type="button" class="button" onclick={() => openDialog(() => import('../gm/SettingsDialog.svelte'), {})}>
      {t('settings.title')}
    </button>
  {/if}
  <button type="button" class="button" onclick={openFightList}>{t('replay.open')}</button>
  {#if table.isSeated}
    {#if !table.view.home}<button type="button" class="button" onclick={() => openOwnLink(table)}>
        {t('link.own')}
      </button>{/if}
    <button type="button" class="button" onclick={openAlerts}>{t('alert.open')}</button>
  {/if}
  <div class="row fill">
    <button type="button" class="button" onclick={() => openExport()}>{t('export.open')}</button>
    <button type="button" class="button" onclick={() => explainProofs()}>{t('proof.title')}</button>
  </div>
  <SaveArchive />
  <!-- A duel may have no GM to hand this out. -->
  {#if table.view.duel && !table.isSeated}
    <OverlayLink link={location.origin + tablePath(table.connection.id, table.connection.key, '?overlay')} />
  {/if}
  <div class="row fill">
    <LanguageButton />
    <a class="button" href="/">{t('common.home')}</a>
  </div>
</Dialog>
