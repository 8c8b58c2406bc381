<!-- A part of the page under a small heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import PageLink from './PageLink.svelte';

  interface Props {
    title: string;
    /** The page that holds all of it. */
    more?: string | false;
    boxed?: boolean;
    children: Snippet;
  }

  let { title, more, boxed = false, children }: Props = $props();
  const id = $props.id();
</script>

<section class={['stack', boxed && 'panel box']} aria-labelledby={id}>
  <div class="row">
    <h2 {id} class="eyebrow grow">{title}</h2>
    {#if more}<PageLink page={more} class="button quiet small" aria-label="{t('community.list.all')}: {title}">
        {t('community.list.all')}
      </PageLink>{/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    gap: 10px;
  }
  .row > :global(a) {
    margin: -14px -8px -14px 0;
  }
</style>
