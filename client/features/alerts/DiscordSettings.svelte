<script lang="ts">
  import type { RefusalCode } from '#shared/base/keys.ts';
  import type { AlertStatus } from '#shared/protocol/alerts.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { callApi, type Reply } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { catchFocus } from '#client/ui/catch-focus.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';
  import { toast, toastRefusal } from '#client/ui/toasts.svelte.ts';
  import type { AlertPlace } from './place.ts';

  let { place }: { place: AlertPlace } = $props();
  const { path, key, runsChannel, version } = $derived(place);
  let reply = $state.raw<Reply<AlertStatus>>();
  const status = $derived(reply?.ok ? reply.value : undefined);
  const savedUser = $derived(status?.discord.user ?? '');
  let url = $state('');
  let user = $derived(savedUser);
  let isBusy = $state(false);
  /** A refusal stands under its field until something else is typed. */
  let wrong = $state.raw<{ typed: string; code: RefusalCode }>();
  const problemOf = (code: RefusalCode): string | undefined =>
    wrong?.code === code && wrong.typed === [url, user].join() ? refusalForPeople(t, wrong) : undefined;

  async function read(): Promise<void> {
    reply = await callApi<AlertStatus>(`${path}/alerts`, { key });
  }

  $effect(() => {
    void version;
    void read();
  });

  /** Without a body, it is removed. */
  async function change(what: 'discord' | 'discord/user', body?: object): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    const answer = await callApi(`${path}/${what}`, { key, body, method: body ? 'PUT' : 'DELETE' });
    if (answer.ok) await read();
    isBusy = false;
    if (!answer.ok && ['bad-webhook', 'bad-discord-id'].includes(answer.code))
      return void (wrong = { typed: [url, user].join(), code: answer.code });
    if (!answer.ok) return toastRefusal(answer);
    if (what === 'discord') url = '';
    else toast(t(body ? 'discord.user.saved' : 'discord.user.removed'));
  }

  function link(event: Event): void {
    event.preventDefault();
    void change('discord', { url, locale: t.locale });
  }

  function saveUser(event: Event): void {
    event.preventDefault();
    void change('discord/user', user.trim() ? { user } : undefined);
  }

  const unlink = (): Promise<void> =>
    confirmThen(t('discord.unlink'), t('discord.unlink.warning'), () => change('discord'));
</script>

<svelte:window ononline={read} />

<section class="stack" aria-labelledby="discord" {@attach catchFocus}>
  <h3 id="discord" class="eyebrow">Discord</h3>
  {#if reply && !reply.ok}
    <p class="notice">{refusalForPeople(t, reply)}</p>
    <button type="button" class="button" onclick={read}>{t('common.retry')}</button>
  {:else if status && !status.pushKey}
    <p class="hint">{t('refusal.outbound-off')}</p>
  {:else if status}
    {const { linked, fault } = $derived(status.discord)}
    {#if fault}<p class="notice" role="alert">{t(`discord.fault.${fault}`)}</p>{/if}
    {#if linked && !fault}<p>{place.word('discord.linked')}</p>{/if}
    {#if !runsChannel && !linked}<p class="hint">{place.word('discord.none')}</p>{/if}
    {#if runsChannel && (!linked || fault)}
      <form onsubmit={link}>
        <TextField
          label={t('discord.url')}
          inputmode="url"
          required
          limit={2000}
          problem={problemOf('bad-webhook')}
          bind:value={url}
        >
          <button class="button" aria-disabled={isBusy}>{t('discord.link')}</button>
        </TextField>
      </form>
      <p class="hint">{place.word('discord.url.hint')}</p>
    {/if}
    {#if linked || savedUser}
      <form onsubmit={saveUser}>
        <TextField
          label={t('discord.user')}
          inputmode="numeric"
          problem={problemOf('bad-discord-id')}
          bind:value={user}
        >
          <button class="button" disabled={user.trim() === savedUser} aria-disabled={isBusy}>{t('common.save')}</button>
        </TextField>
      </form>
      <p class="hint">{t('discord.user.hint')}</p>
    {/if}
    {#if runsChannel && (linked || fault)}
      <button type="button" class="button danger" onclick={unlink}>{t('discord.unlink')}</button>
    {/if}
  {/if}
</section>
