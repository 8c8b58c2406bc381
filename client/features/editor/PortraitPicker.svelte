<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import type { Draft } from './draft.ts';
  import { shrink } from './shrink-picture.ts';

  let { character, onchange }: { character: Draft & { id?: string }; onchange(portrait: string | undefined): void } =
    $props();

  let input = $state<HTMLInputElement>();
  let unreadable = $state(false);

  async function pick({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = currentTarget.files ?? [];
    if (!file) return;
    currentTarget.value = '';
    const picture = await shrink(file);
    unreadable = !picture;
    if (picture) onchange(picture);
  }
</script>

<fieldset>
  <legend class="label">{t('editor.portrait')}</legend>
  <div class="row">
    <Avatar fighter={character} />
    <input type="file" accept="image/png,image/jpeg,image/webp,image/gif" hidden bind:this={input} onchange={pick} />
    <button type="button" class="button" onclick={() => input?.click()}>{t('editor.portrait.pick')}</button>
    {#if character.portrait}
      <button type="button" class="button quiet" onclick={() => onchange(undefined)}>
        {t('editor.portrait.drop')}
      </button>
    {/if}
  </div>
  {#if unreadable}<p class="problem" role="alert">{t('editor.portrait.unreadable')}</p>{/if}
</fieldset>

<style>
  fieldset {
    --avatar-size: var(--target);
  }
</style>
