<script lang="ts">
  import { untrack } from 'svelte';
  import { showsSomething } from '#shared/base/names.ts';
  import type { TableSummary } from '#shared/protocol/messages.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { tablePath } from '#client/browser/address.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { api, randomId } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import CentredPage from '#client/ui/CentredPage.svelte';
  import TextField from '#client/ui/TextField.svelte';

  let { summary, invitation }: { summary: TableSummary; invitation: string } = $props();

  const name = new Remembered('name', '');
  /** Kept until an answer arrives, so that asking again gives the same seat. */
  const request = new Remembered(`${untrack(() => summary.id)}:joining`, '');
  let joining = $state(false);
  let problem = $state('');

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    if (joining) return;
    joining = true;
    request.value ||= randomId(24);
    const body = { key: invitation, name: name.value, id: request.value };
    const reply = await api<{ key: string }>(`/${summary.id}/seats`, { body });
    if (reply.ok) request.forget();
    if (reply.ok) return route.replace(tablePath(summary.id, reply.value.key));
    problem = refusalForPeople(t, reply);
    joining = false;
  }
</script>

<CentredPage>
  <p class="eyebrow">{t('join.invited')} · {t(`ruleset.${summary.ruleset}`)}</p>
  <h1>{summary.name}</h1>
  {#if summary.closed}
    <p role="alert">{t('refusal.table-closed')}</p>
  {:else}
    <form class="stack" onsubmit={join}>
      <TextField
        problem={name.value && !showsSomething(name.value) ? t('join.blank') : undefined}
        label={t('join.name')}
        required
        autocomplete="nickname"
        bind:value={name.value}
      />
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <button class="button primary" aria-disabled={joining}>{t('join.enter')}</button>
      <p class="hint">{t('join.hint')}</p>
    </form>
  {/if}
</CentredPage>
