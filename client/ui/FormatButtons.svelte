<script lang="ts">
  import Bold from '@lucide/svelte/icons/bold';
  import Italic from '@lucide/svelte/icons/italic';
  import Link from '@lucide/svelte/icons/link';
  import Quote from '@lucide/svelte/icons/quote';
  import Strikethrough from '@lucide/svelte/icons/strikethrough';
  import Underline from '@lucide/svelte/icons/underline';
  import { t } from '../text/locale.svelte.ts';
  import { format } from './format.ts';

  let { area }: { area: HTMLTextAreaElement } = $props();

  const buttons = [
    ['b', Bold],
    ['i', Italic],
    ['u', Underline],
    ['s', Strikethrough],
    ['quote', Quote],
    ['url', Link],
  ] as const;
</script>

<div role="group" aria-label={t('marks.title')}>
  {#each buttons as [tag, Icon] (tag)}
    <!-- The box keeps the focus, and so a phone keeps its keyboard. -->
    <button
      type="button"
      class="button icon quiet"
      aria-label={t(`marks.${tag}`)}
      title={t(`marks.${tag}`)}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => format(area, tag)}
    >
      <Icon size={18} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(24px, 1fr));
    max-width: calc(6 * var(--target));
  }
  .button {
    min-width: 0;
  }
</style>
