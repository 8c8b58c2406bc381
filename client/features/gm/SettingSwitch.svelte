<script lang="ts">
  import type { Settings } from '#shared/table/state.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Switch from '#client/ui/Switch.svelte';

  let { setting }: { setting: Exclude<keyof Settings, 'timer' | 'timerRuns' | 'computerDelay' | 'practice'> } =
    $props();
  const table = useTable();
</script>

<Switch
  label={t(`setting.${setting}`)}
  hint={t(`setting.${setting}.hint`)}
  bind:checked={
    () => table.view.settings[setting], (on) => table.send({ type: 'configure', settings: { [setting]: on } })
  }
/>
