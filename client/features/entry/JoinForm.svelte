<script lang="ts">
  import type { TableSummary } from '#shared/protocol/messages.ts';
  import { refusalText } from '#shared/text/translator.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { route, tablePath } from '#client/browser/route.svelte.ts';
  import { api } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import CentredPage from '#client/ui/CentredPage.svelte';
  import TextField from '#client/ui/TextField.svelte';

  let { summary, invitation }: { summary: TableSummary; invitation: string } = $props();

  const name = new Remembered('name', '');
  let joining = $state(false);
  let problem = $state('');

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    if (joining) return;
    joining = true;
    const reply = await api<{ key: string }>(`/${summary.id}/seats`, { body: { key: invitation, name: name.value } });
    if (reply.ok) return route.replace(tablePath(summary.id, reply.value.key));
    problem = refusalText(t, reply);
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
      <TextField label={t('join.name')} required pattern=".*\S.*" autocomplete="nickname" bind:value={name.value} />
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <button class="button primary" aria-disabled={joining}>{t('join.enter')}</button>
      <p class="hint">{t('join.hint')}</p>
    </form>
  {/if}
</CentredPage>
