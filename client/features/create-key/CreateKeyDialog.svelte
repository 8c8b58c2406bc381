<script lang="ts">
  import { onDestroy } from 'svelte';
  import { isTemporary, type Reply } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';

  interface Props {
    /** Nothing comes back for a wrong key. */
    attempt(key: string): Promise<Reply<unknown> | undefined>;
    onend(reply?: Reply<unknown>): void;
    onclose(): void;
  }

  let { attempt, onend, onclose }: Props = $props();

  let key = $state('');
  let wrong = $state<string>();
  let trying = $state.raw<ReturnType<Props['attempt']>>();
  let reply: Reply<unknown> | undefined;

  async function onsubmit(): Promise<void> {
    if (trying) return;
    const tried = key;
    // A header cannot carry other characters, and no key has them.
    reply = /^[!-~]+$/.test(tried.trim()) ? await (trying = attempt(tried.trim())) : undefined;
    trying = undefined;
    if (!reply) wrong = tried;
    // What was typed stays for another try.
    else if (!reply.ok && isTemporary(reply)) toastRefusal(reply);
    else onclose();
  }

  // A table that is being made as the dialog closes is still opened, or nobody would hold its keys.
  onDestroy(() => void Promise.resolve(trying ?? reply).then(onend));
</script>

<Dialog title={t('createKey.title')} {onclose} {onsubmit}>
  <p>{t('refusal.create-key')}</p>
  <TextField
    label={t('createKey.label')}
    required
    autocapitalize="off"
    spellcheck="false"
    data-autofocus
    limit={200}
    problem={key === wrong ? t('createKey.wrong') : undefined}
    bind:value={key}
  />
  {#snippet footer()}<button class="button primary" aria-disabled={trying !== undefined}>
      {t('createKey.send')}
    </button>{/snippet}
</Dialog>
