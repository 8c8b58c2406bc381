<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { personText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import FormatBar from '#client/ui/FormatBar.svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import Select from '#client/ui/Select.svelte';
  import TextArea from '#client/ui/TextArea.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import Pending from '../pending/Pending.svelte';
  import { readChatLine, type Roll, type Say } from './chat-line.ts';
  import { speakingAt, voiceFields } from './voice.ts';
  import VoiceEmblem from './VoiceEmblem.svelte';

  const table = useTable();
  const { chat: draft, chatAudience: audience } = table;
  let area = $state<HTMLTextAreaElement>();

  const speaking = $derived(speakingAt(table));
  const voiceName = $derived(speaking.name === '' ? t('event.someVoice') : speaking.name);
  const writing = $derived(draft.value !== '');

  const others = $derived(Object.entries(table.view.seats).filter(([seat]) => seat !== table.you.seat));
  const isPublic = $derived(audience.value === 'public');
  const audiences = $derived([
    { value: 'gm', label: t('visibility.gm') },
    ...(table.isGm ? [] : [{ value: 'blind', label: t('visibility.blind') }]),
    ...others.map(([value, { name }]) => ({ value, label: t('chat.whisperTo', { name: personText(t, name) }) })),
  ]);

  const listeners = $derived([
    { name: 'mestre' },
    { name: 'gm' },
    ...others.flatMap(([seat, { name }]) => (name ? { seat, name } : [])),
  ]);
  const line = $derived(draft.value.trim() ? readChatLine(draft.value, listeners) : undefined);
  const visibility = $derived((['public', 'gm', 'blind'] as const).find((each) => each === audience.value));

  // Above a phone's keyboard, the format buttons would push the box out of sight as they come.
  $effect(() => {
    if (writing && area === document.activeElement) area?.scrollIntoView({ block: 'nearest' });
  });

  function send(reading: Roll | Say): void {
    if (reading.kind === 'say') {
      const chosen = isPublic ? undefined : visibility ? [] : [audience.value];
      const { text, to = chosen, emote } = reading;
      table.sendChat({ type: 'say', text, to, emote, ...voiceFields(speaking) });
    } else if (visibility) table.sendChat({ type: 'roll', expression: reading.expression, visibility });
    else toast(t('chat.noWhisperedRolls'), true);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (line?.kind === 'roll' || line?.kind === 'say') send(line);
    else if (line) toast(t(line.kind === 'unclear' ? 'chat.choose' : 'chat.notSent'), true);
    // The send button goes away with the text, and would take the focus with it.
    area?.focus();
  }

  /** Safari ends a word from an input method with an Enter that only its key code tells apart. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing && event.keyCode !== 229) submit(event);
  }
</script>

<form class="stack tight" onsubmit={submit}>
  <Pending place="chat" />
  {#if line && (line.kind !== 'say' || line.to)}
    <Lazy load={() => import('./ChatReading.svelte')} props={{ line, onchoose: send }} firstScreen />{/if}
  {#if !isPublic}
    <Select label={t('chat.audience')} choices={audiences} bind:value={audience.value} />
  {/if}
  <div class={['line', { writing }]}>
    {#if writing && area}<div class="marks"><FormatBar {area} /></div>{/if}
    <button
      type="button"
      class="button icon voice"
      aria-label={voiceName ? t('voice.change', { name: voiceName }) : t('voice.choose')}
      onclick={() => openDialog(() => import('./VoiceDialog.svelte'), {})}
    >
      <VoiceEmblem speaker={speaking.fighter?.hidden ? undefined : speaking.fighter} lent={voiceName !== undefined} />
    </button>
    <button
      type="button"
      class="button icon privacy"
      aria-label={t('chat.private')}
      aria-pressed={!isPublic}
      onclick={() => (audience.value = isPublic ? 'gm' : 'public')}
    >
      {#if isPublic}<Eye size={18} />{:else}<EyeOff size={18} color="var(--secret)" />{/if}
    </button>
    <div class="words">
      <TextArea
        label={t('chat.placeholder')}
        placeholder={voiceName ? t('chat.speakAs', { name: voiceName }) : t('chat.placeholder')}
        enterkeyhint="send"
        {onkeydown}
        bind:value={draft.value}
        bind:area
      />
    </div>
    {#if writing}<button class="button icon send" aria-label={t('chat.send')}><Send size={18} /></button>{/if}
  </div>
</form>

<style>
  .line {
    --avatar-size: 30px;
    display: grid;
    grid-template: 'voice privacy words' / auto auto minmax(0, 1fr);
    align-items: end;
    gap: 4px 6px;
  }
  /* The eye makes way, so that the text keeps its width. */
  .writing {
    grid-template: 'privacy marks marks' 'voice words send' / auto minmax(0, 1fr) auto;
  }
  .marks {
    grid-area: marks;
  }
  .voice {
    grid-area: voice;
  }
  .privacy {
    grid-area: privacy;
  }
  .words {
    grid-area: words;
  }
  .send {
    grid-area: send;
  }
  /* A long name must not make the empty box two lines tall. */
  .words :global(textarea::placeholder) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
