<!-- What every new table starts with. -->
<script lang="ts">
  import type { Defaults } from '#shared/community/records.ts';
  import { durationText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Select from '#client/ui/Select.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import { toast, toastRefusal } from '#client/ui/toasts.svelte.ts';
  import HouseRules from '../gm/HouseRules.svelte';
  import { useCommunity } from './community.svelte.ts';
  import Section from './Section.svelte';

  const community = useCommunity();
  const { defaults, revision } = $derived(community.front);
  /** Only what this referee has changed, and the revision that they had seen by then. */
  let changes = $state.raw<Partial<Defaults> & { revision: number }>();
  const wanted = $derived({
    timer: changes?.timer ?? defaults.timer,
    audienceChat: { ...defaults, ...changes }.audienceChat,
    options: { ...defaults.options, ...changes?.options },
  });
  const timers = $derived(
    [...new Set([60, 120, 300, 3600, 6 * 3600, 24 * 3600, 72 * 3600, 168 * 3600, defaults.timer])].sort(
      (a, b) => a - b,
    ),
  );

  function change(part: Partial<Defaults>): void {
    changes = { revision, ...changes, ...part };
  }

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    const sent = changes;
    const reply = sent && (await community.request({ type: 'configure', revision: sent.revision, defaults: wanted }));
    if (!reply || !changes) return;
    if (reply.ok) toast(t('community.saved'));
    else toastRefusal(reply);
    changes =
      reply.ok && changes === sent
        ? undefined
        : reply.ok || reply.code === 'changed-meanwhile'
          ? { ...changes, revision }
          : changes;
  }
</script>

<Section title={t('community.defaults')} boxed>
  <p class="hint">{t('community.defaults.hint')}</p>
  {#if community.isReferee}
    <form class="stack" {onsubmit}>
      <HouseRules
        rules={community.rules}
        chosen={wanted.options}
        onchoose={(option, value) => change({ options: { ...changes?.options, [option]: value } })}
      />
      <Select
        label={t('community.defaults.timer')}
        choices={timers.map((value) => ({ value, label: durationText(t, value) }))}
        bind:value={() => wanted.timer, (timer) => change({ timer })}
      />
      <Switch
        label={t('community.defaults.chat')}
        hint={t('community.defaults.chat.hint')}
        bind:checked={() => Boolean(wanted.audienceChat), (on) => change({ audienceChat: on || undefined })}
      />
      <button class="button primary" disabled={!changes} aria-disabled={community.isBusy}>{t('common.save')}</button>
    </form>
  {:else}
    <dl class="stack">
      {#each Object.entries(defaults.options) as [option, value] (option)}
        <div>
          <dt class="label">{t.lookUp(`option.${option}`)}</dt>
          <dd>{t.lookUp(`option.${option}.${value}`)}</dd>
          <dd class="hint">{t.lookUp(`option.${option}.${value}.hint`)}</dd>
        </div>
      {/each}
      <div>
        <dt class="label">{t('community.defaults.timer')}</dt>
        <dd>{durationText(t, defaults.timer)}</dd>
      </div>
    </dl>
  {/if}
</Section>
