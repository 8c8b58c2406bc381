<script lang="ts">
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import type { AudienceLine } from '#shared/protocol/audience.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import { useAudience } from './audience.svelte.ts';

  const table = useTable();
  const audience = useAudience({ chat: true });

  /** It asks first, since a new line can move another's button under the finger. */
  const mute = ({ fan, name }: AudienceLine): Promise<void> =>
    confirmThen(t('audience.mute', { name }), t('audience.mute.warning', { name }), () =>
      audience.send({ type: 'mute', fan }),
    );
</script>

<!-- It is not read aloud as it comes, which would drown the fight. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="stream" role="log" aria-live="off" aria-label={t('audience.stream')} tabindex="0">
  {#if audience.lines.length === 0}
    <p class="hint">{t('audience.stream.empty')}</p>
  {:else}
    <ul>
      {#each audience.lines as line (line.id)}
        <li>
          <p class="grow">
            <strong class={{ own: line.fan === audience.you?.fan }}>{line.name}</strong>
            <bdi>{line.text}</bdi>
          </p>
          {#if table.isGm}
            <button
              type="button"
              class="button icon quiet"
              aria-label={t('audience.mute', { name: line.name })}
              onclick={() => mute(line)}
            >
              <VolumeX size={18} />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  /* Reversed, it stays at its end as lines come, unless the reader has scrolled up. */
  .stream {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
  }
  li {
    display: flex;
    align-items: center;
  }
  li p {
    padding: 3px 0;
    /* Piled-up accents stay within their own line. */
    overflow: hidden;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--dim);
  }
  strong::after {
    content: ':';
  }
  .own {
    color: var(--verified);
  }
</style>
