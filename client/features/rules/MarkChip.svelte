<script lang="ts">
  import type { Mark } from '#client/ruleset-ui/guide.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { mark }: { mark: Mark } = $props();
</script>

<span class={mark}>{t(`rules.mark.${mark}`)}</span>

<style>
  span {
    padding: 0 6px;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 6px;
    color: var(--dim);
    font-size: 0.75rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .ruling {
    color: var(--side-a);
  }
  .option {
    color: var(--verified);
  }
  .ours {
    color: var(--side-d);
  }
  .house {
    color: var(--side-b);
  }
</style>
