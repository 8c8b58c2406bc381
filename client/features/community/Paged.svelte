<!-- One of the community's lists, a page at a time, kept fresh. -->
<script lang="ts" generics="T extends { id: string }">
  import { type Snippet, untrack } from 'svelte';
  import type { Page } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextField from '#client/ui/TextField.svelte';
  import { Reading } from './reading.svelte.ts';
  import Loading from './Loading.svelte';

  interface Props {
    /** Its route. */
    path: string;
    /** Labels a box that searches it by the start of a name, once it is too long to take in at a glance. */
    search?: string;
    /** Finds the page in an answer that holds more. */
    pageIn?(answer: never): Page<T>;
    /** Leaves out what cannot be picked. */
    shows?(item: T): boolean;
    /** These follow the page when they are not on it. */
    kept?: T[];
    empty: string;
    class?: string;
    /** Gets its place in the whole list, from 0. */
    item: Snippet<[T, number]>;
  }

  let {
    path,
    search,
    pageIn = (answer) => answer,
    shows = () => true,
    kept = [],
    empty,
    class: classes = 'stack tight',
    item,
  }: Props = $props();

  let typed = $state('');
  let sought = $state('');
  /** Where each page after the first starts, up to the one that is wanted. */
  let starts = $state.raw<{ after: string; place: number }[]>([]);
  let top = $state<HTMLElement>();

  $effect(() => {
    const words = typed.replace(/\p{C}/gu, '').trim();
    if (words === untrack(() => sought)) return;
    const timer = setTimeout(() => ([sought, starts] = [words, []]), 200);
    return () => clearTimeout(timer);
  });

  const start = $derived(starts.at(-1));
  const wanted = $derived(
    `${path}?${new URLSearchParams({ ...(sought && { q: sought }), ...(start && { after: start.after }) })}`,
  );
  const reading = new Reading<never>(() => wanted);
  const page = $derived(reading.value === undefined ? undefined : pageIn(reading.value));
  const found = $derived(page?.items.filter(shows) ?? []);
  const shown = $derived([...found, ...kept.filter(({ id }) => !found.some((each) => each.id === id))]);
  const isCurrent = $derived(reading.from === wanted);

  const glance = 12;
  let isLong = $state(false);
  // The box stays, however few names a search leaves.
  $effect(() => void ((page?.items.length ?? 0) > glance && (isLong = true)));

  function turn(to: typeof starts): void {
    starts = to;
    top?.scrollIntoView({ block: 'start' });
  }

  function forward({ items, next = '' }: Page<T>): void {
    if (isCurrent) turn([...starts, { after: next, place: (start?.place ?? 0) + items.length }]);
  }
</script>

<div class="stack" bind:this={top}>
  {#if search && isLong}
    <!-- Enter would send the form around it. -->
    <TextField
      type="search"
      label={search}
      onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
      bind:value={typed}
    />
  {/if}
  {#if !page || (!isCurrent && reading.refusal)}
    <Loading {reading} />
  {:else}
    {#if found.length === 0}<p class="hint" role="status">
        {sought ? t('community.list.notFound', { sought }) : empty}
      </p>{/if}
    {#if shown.length > 0}
      <ul class={classes} aria-busy={!isCurrent}>
        {#each shown as each, index (each.id)}{@render item(each, (start?.place ?? 0) + index)}{/each}
      </ul>
    {/if}
  {/if}
  {#if page && (start || page.next)}
    <div class="row fill">
      <button type="button" class="button" disabled={!start} onclick={() => turn(starts.slice(0, -1))}>
        {t('community.list.previous')}
      </button>
      <button type="button" class="button" disabled={!page.next} onclick={() => forward(page)}>
        {t('community.list.next')}
      </button>
    </div>
  {/if}
</div>

<style>
  [aria-busy='true'] {
    opacity: 0.5;
  }
</style>
