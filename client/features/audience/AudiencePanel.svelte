<!-- The audience as those at the table have it. A player gets the stream only after asking for it. -->
<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Switch from '#client/ui/Switch.svelte';
  import { useAudience } from './audience.svelte.ts';
  import PickTally from './PickTally.svelte';
  import Stream from './Stream.svelte';

  const table = useTable();
  const audience = useAudience();
  const id = $props.id();
  const reading = table.remember('audience-reading', false);

  const { settings } = $derived(table.view);
  /** A GM who shuts the chat in a hurry can still see whom to mute. */
  let wasOpen = $state(false);
  $effect(() => void (settings.audienceChat && (wasOpen = true)));
</script>

<section class="stack tight" aria-labelledby={id}>
  <h2 {id} class="eyebrow">{t('audience.title')}</h2>
  <PickTally />
  {#if table.isGm}
    {#each ['audience', 'audienceChat'] as const as setting (setting)}
      <Switch
        label={t(`setting.${setting}`)}
        hint={t(setting === 'audienceChat' && !settings.audience ? 'audience.allMuted' : `setting.${setting}.hint`)}
        bind:checked={() => settings[setting], (on) => table.send({ type: 'configure', settings: { [setting]: on } })}
      />
    {/each}
  {:else if settings.audienceChat}
    <Switch label={t('audience.read')} bind:checked={reading.value} />
  {/if}
  {#if table.isGm ? wasOpen : settings.audienceChat && reading.value}<div class="lines"><Stream /></div>{/if}
  {#if table.isGm && audience.muted.length > 0}
    <ul aria-label={t('audience.muted')} class="stack tight">
      {#each audience.muted as { fan, name } (fan)}
        <li class="row">
          <p class="grow hint">{t('audience.isMuted', { name })}</p>
          <button
            type="button"
            class="button"
            aria-label={t('audience.unmute.named', { name })}
            onclick={() => audience.send({ type: 'unmute', fan })}
          >
            {t('audience.unmute')}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if settings.audience}<Switch
      label={t('audience.showReactions')}
      bind:checked={audience.showsReactions.value}
    />{/if}
</section>

<style>
  section {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  /* Its height is fixed, so that a new line moves none of the controls below. */
  .lines {
    display: flex;
    flex-direction: column;
    height: clamp(140px, 30dvh, 320px);
    padding: 4px 4px 4px 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>
