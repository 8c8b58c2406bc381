<!-- The stream as a spectator has it, with a box to write in. -->
<script lang="ts">
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { limits } from '#shared/base/limits.ts';
  import { randomId } from '#client/connection/api.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';
  import { useAudience } from './audience.svelte.ts';
  import Stream from './Stream.svelte';

  const table = useTable();
  const audience = useAudience();
  const nickname = table.remember('audience-nickname', '');
  const draft = table.remember('audience-draft', '');
  /** A line that got no answer goes again under the same id, so that it shows once. */
  const unanswered = table.remember<{ id: string; text: string } | null>('audience-unanswered', null);

  let naming = $state(nickname.value === '');
  let sending = $state(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = draft.value;
    if (sending || !text.trim()) return;
    if (unanswered.value?.text !== text) unanswered.value = { id: randomId(9), text };
    sending = true;
    const refusal = await audience.send({
      type: 'say',
      id: unanswered.value.id,
      name: nickname.value,
      text: text.replace(/\s+/g, ' '),
    });
    sending = false;
    if (refusal) {
      naming ||= refusal.code === 'bad-nickname' || refusal.code === 'nickname-taken';
      return;
    }
    naming = false;
    unanswered.forget();
    draft.forgetIf(text);
  }
</script>

<Stream />
{#if audience.you?.muted}
  <p class="notice" role="status">{t('refusal.audience-muted')}</p>
{:else}
  <form class="stack tight" aria-busy={sending} onsubmit={submit}>
    {#if naming}
      <TextField label={t('audience.nickname')} limit={limits.nicknameLength} required bind:value={nickname.value} />
    {:else}
      <button type="button" class="hint rename" onclick={() => (naming = true)}>
        {t('audience.rename', { name: nickname.value })}
      </button>
    {/if}
    <TextField
      label={t('audience.line')}
      limit={limits.audienceLineLength}
      enterkeyhint="send"
      bind:value={draft.value}
    >
      <button class="button icon" aria-label={t('audience.send')} aria-disabled={sending}><Send size={18} /></button>
    </TextField>
  </form>
{/if}

<style>
  .rename {
    align-self: start;
    min-height: var(--target);
    margin-block: -8px;
    text-decoration: underline;
  }
</style>
