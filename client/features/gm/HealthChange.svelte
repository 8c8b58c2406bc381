<!-- Damage or healing as a signed number. The two buttons spare a phone's keypad a sign that it may not have. -->
<script lang="ts">
  import type { FighterId } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { toast } from '#client/ui/toasts.svelte.ts';

  let { fighters, ondone }: { fighters: FighterId[]; ondone?(): void } = $props();
  const table = useTable();

  let typed = $state('');
  const [, sign = '', digits = ''] = $derived(/^\s*([-−–+]?)\s*(\d{1,4})\s*$/.exec(typed) ?? []);
  const amount = $derived(Number(digits));

  async function change(by: number): Promise<void> {
    if (by === 0 || fighters.length === 0) return toast(t(by === 0 ? 'gm.health.howMuch' : 'gm.health.whom'), true);
    if (!(await table.send({ type: 'changeHealth', fighters, by }))) return;
    typed = '';
    ondone?.();
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    void change(sign === '+' ? amount : -amount);
  }
</script>

<form class="row" {onsubmit}>
  <input
    class="input number"
    inputmode="numeric"
    autocomplete="off"
    aria-label={t('gm.health.amount')}
    placeholder="−9, +4"
    bind:value={typed}
  />
  <button type="button" class="button grow" onclick={() => change(-amount)}>
    {t('gm.health.harm')}
    {amount ? `−${amount}` : ''}
  </button>
  <button type="button" class="button grow" onclick={() => change(amount)}>
    {t('gm.health.heal')}
    {amount ? `+${amount}` : ''}
  </button>
  <button hidden aria-label={t('gm.apply')}></button>
</form>

<style>
  input {
    width: 5.5em;
  }
</style>
