<script lang="ts">
  import { durationText } from '#shared/text/phrases.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { api } from '#client/connection/api.ts';
  import { forgetTable } from '#client/connection/known-tables.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import RenameForm from '#client/ui/RenameForm.svelte';
  import Select from '#client/ui/Select.svelte';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';
  import HouseRules from './HouseRules.svelte';
  import SettingSwitch from './SettingSwitch.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  const timers = $derived([
    ...new Set([
      ...(table.view.duel ? [] : [0]),
      30,
      60,
      120,
      300,
      3600,
      6 * 3600,
      24 * 3600,
      72 * 3600,
      table.view.settings.timer,
    ]),
  ]);

  const switches = $derived([
    ...(['estimate', 'audience', 'audienceChat'] as const),
    ...(table.view.duel ? [] : (['sheetsLocked'] as const)),
    ...(table.view.home ? [] : (['closed'] as const)),
  ]);

  async function deleteTable(): Promise<void> {
    const { id, key } = table.connection;
    const reply = await api(`/${id}`, { key, method: 'DELETE' });
    if (!reply.ok) return toastRefusal(reply);
    forgetTable(id);
    route.replace('/');
  }
</script>

<Dialog title={t('settings.title')} {onclose}>
  <RenameForm
    label={t('table.name')}
    current={table.view.name}
    onrename={(name) => table.send({ type: 'configure', name })}
  />
  <HouseRules
    rules={table.rules}
    chosen={table.fight.houseRules}
    onchoose={(option, value) => table.send({ type: 'configure', options: { [option]: value } })}
  />
  <div class="stack tight">
    <Select
      label={t('setting.timer')}
      choices={timers.map((value) => ({ value, label: value ? durationText(t, value) : t('settings.timer.off') }))}
      bind:value={() => table.view.settings.timer, (timer) => table.send({ type: 'configure', settings: { timer } })}
    />
    <p class="hint">{t('settings.timer.hint')}</p>
  </div>
  {#if table.view.settings.timer > 0 && !table.view.duel}
    <div class="stack tight">
      <Select
        label={t('setting.timerRuns')}
        choices={(['online', 'always'] as const).map((value) => ({ value, label: t(`setting.timerRuns.${value}`) }))}
        bind:value={
          () => table.view.settings.timerRuns, (timerRuns) => table.send({ type: 'configure', settings: { timerRuns } })
        }
      />
      <p class="hint">{t(`settings.timerRuns.${table.view.settings.timerRuns}.hint`)}</p>
    </div>
  {/if}
  {#if table.allows('setComputer')}
    <Select
      label={t('setting.computerDelay')}
      choices={[...new Set([0, 1, 2, 3, 5, 10, table.view.settings.computerDelay])].map((value) => ({
        value,
        label: durationText(t, value),
      }))}
      bind:value={
        () => table.view.settings.computerDelay,
        (computerDelay) => table.send({ type: 'configure', settings: { computerDelay } })
      }
    />
  {/if}
  {#each switches as setting (setting)}
    <SettingSwitch {setting} />
  {/each}
  {#if !table.view.home}
    <button
      type="button"
      class="button danger"
      onclick={() => confirmThen(t('settings.delete'), t('settings.delete.warning'), deleteTable)}
    >
      {t('settings.delete')}
    </button>
  {/if}
</Dialog>
