<script lang="ts">
  import { showsSomething } from '#shared/base/names.ts';
  import type { Refusal } from '#shared/base/refusal.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { communityPath } from '#client/browser/address.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { callApi, randomId } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';
  import { useCommunity } from './community.svelte.ts';
  import OldLinkForm from './OldLinkForm.svelte';

  const community = useCommunity();
  const name = new Remembered('name', '');
  /** Kept until an answer arrives, so that asking again gives the same membership. */
  const request = new Remembered(`${community.id}:joining`, '');
  let isJoining = $state(false);
  let problem = $state.raw<Refusal>();

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (isJoining) return;
    isJoining = true;
    request.value ||= randomId(24);
    const body = { key: community.key, name: name.value, id: request.value };
    const reply = await callApi<{ key: string }>(`${community.path}/members`, { body });
    if (reply.ok) request.forget();
    if (reply.ok) return route.replace(communityPath(community.id, reply.value.key));
    [problem, isJoining] = [reply, false];
  }
</script>

<section class="panel box stack" aria-labelledby="join">
  <h2 id="join">{t('community.join.title')}</h2>
  <form {onsubmit}>
    <TextField
      problem={name.value && !showsSomething(name.value) ? t('join.blank') : undefined}
      label={t('join.name')}
      required
      autocomplete="nickname"
      bind:value={name.value}
    >
      <button class="button primary" aria-disabled={isJoining}>{t('community.join')}</button>
    </TextField>
  </form>
  {#if problem}<p class="problem" role="alert">{refusalForPeople(t, problem)}</p>{/if}
  <details>
    <summary>{t('community.join.already')}</summary>
    <OldLinkForm id={community.id} />
  </details>
</section>

<style>
  section {
    border-color: var(--move);
    padding-bottom: 4px;
  }
  form :global(.input) {
    flex: 1000 1 220px;
  }
  button {
    flex-grow: 1;
  }
</style>
