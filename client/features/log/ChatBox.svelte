<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { startsWithDice } from '#shared/dice/notation.ts';
  import type { CommandInput } from '#shared/table/commands/schemas.ts';
  import { personText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Select from '#client/ui/Select.svelte';
  import TextArea from '#client/ui/TextArea.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';

  const table = useTable();
  const draft = table.remember('chat', '');
  /** `public`, `gm`, `blind`, or the seat to whisper to. Kept with the draft, so a whisper never comes back public. */
  const audience = table.remember('chat-audience', 'public');
  let sending = $state(false);

  const others = $derived(Object.entries(table.view.seats).filter(([seat]) => seat !== table.you.seat));
  const isPublic = $derived(audience.value === 'public');
  const audiences = $derived([
    { value: 'gm', label: t('visibility.gm') },
    ...(table.isGm ? [] : [{ value: 'blind', label: t('visibility.blind') }]),
    ...others.map(([value, { name }]) => ({ value, label: t('chat.whisperTo', { name: personText(t, name) }) })),
  ]);

  function commandFor(line: string): CommandInput | undefined {
    const visibility = (['public', 'gm', 'blind'] as const).find((each) => each === audience.value);
    const expression = /^\/r(?:oll|olar)?(?:\s+|$)(.*)/is.exec(line)?.[1] ?? (startsWithDice(line) ? line : undefined);
    if (expression !== undefined) return visibility && { type: 'roll', expression, visibility };
    return { type: 'say', text: line, to: isPublic ? undefined : visibility ? [] : [audience.value] };
  }

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    const line = draft.value;
    if (sending || !line.trim()) return;
    const command = commandFor(line.trim());
    if (!command) return toast(t('chat.noWhisperedRolls'), true);
    sending = true;
    // Whatever was typed while the line was on its way stays in the box.
    if ((await table.send(command)) && draft.value.startsWith(line)) draft.value = draft.value.slice(line.length);
    sending = false;
  }
</script>

<form class="stack tight" onsubmit={send}>
  {#if !isPublic}
    <Select label={t('chat.audience')} choices={audiences} bind:value={audience.value} />
  {/if}
  <div class="line">
    <button
      type="button"
      class="button icon"
      aria-label={t('chat.private')}
      aria-pressed={!isPublic}
      onclick={() => (audience.value = isPublic ? 'gm' : 'public')}
    >
      {#if isPublic}<Eye size={18} />{:else}<EyeOff size={18} color="var(--secret)" />{/if}
    </button>
    <div class="grow">
      <TextArea
        label={t('chat.placeholder')}
        enterkeyhint="send"
        onkeydown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && send(event)}
        bind:value={draft.value}
      />
    </div>
    <button class="button icon" aria-label={t('chat.send')} aria-disabled={sending}><Send size={18} /></button>
  </div>
</form>

<style>
  .line {
    display: flex;
    align-items: end;
    gap: 6px;
  }
</style>
