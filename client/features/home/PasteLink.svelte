<script lang="ts">
  import { readAddress } from '#client/browser/address.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';

  /** An app on the home screen has no address bar, and an iPhone opens every link in Safari. */
  let text = $state('');

  function open(event: Event): void {
    event.preventDefault();
    const [, host, pathname = ''] = /https?:\/\/([^\s/]+)(\S+)/.exec(text) ?? [];
    const address = readAddress({ pathname, search: '', hash: '' });
    if (address && host === location.host) route.go(address.clean);
    else toast(t('home.paste.wrong', { host: location.host }), true);
  }
</script>

<form onsubmit={open}>
  <TextField label={t('home.paste')} inputmode="url" required limit={2000} bind:value={text}>
    <button class="button">{t('home.paste.open')}</button>
  </TextField>
</form>
