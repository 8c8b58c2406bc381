<script lang="ts">
  import type { Events } from '#shared/table/events.ts';
  import { personText } from '#shared/text/phrases.ts';
  import { listenersText, speakerText } from '#shared/text/said-line.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import LongText from '#client/ui/LongText.svelte';
  import RichText from '#client/ui/RichText.svelte';
  import { sideColour } from '#client/ui/sides.ts';
  import VoiceEmblem from './VoiceEmblem.svelte';

  let { event }: { event: Events['said'] & { formatted?: true; private?: true } } = $props();
  const table = useTable();
  const { by, as, speaker, to, text, formatted, emote } = $derived(event);

  const lent = $derived(as !== undefined && !speaker);
  /** Who typed it, unless it is a GM's own NPC. A player may call their character anything, even "Mestre". */
  const author = $derived.by(() => {
    if (!speaker) return lent ? t('event.gmVoice') : undefined;
    const isOthers = (table.view.owners[speaker.id] ?? by.seat) !== by.seat;
    const isGms = table.view.seats[by.seat]?.role === 'gm';
    return !isGms || isOthers || as !== speaker.name ? personText(t, by.name) : undefined;
  });
</script>

<div class="speech">
  <VoiceEmblem {speaker} {lent} />
  <div class="grow">
    <p>
      <strong style:color={speaker ? sideColour(speaker.side) : lent ? 'var(--secret)' : undefined}>
        <bdi>{speakerText(t, event)}</bdi>
      </strong>
      {#if author}<span class="hint">({author})</span>{/if}
      {#if to}<span class="hint whisper">{t('chat.whispers', { to: listenersText(t, to) })}</span>{/if}
      {#if emote}<i><RichText {text} {formatted} /></i>{/if}
    </p>
    {#if !emote}<p><LongText {text} {formatted} /></p>{/if}
  </div>
</div>

<style>
  .speech {
    --avatar-size: 32px;
    display: flex;
    gap: 10px;
    text-align: left;
  }
  .grow {
    align-self: center;
  }
  .whisper {
    color: var(--secret);
  }
</style>
