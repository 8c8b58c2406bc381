<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import type { TableEvent } from '#shared/table/events.ts';
  import { pictureOf } from '#client/connection/portraits.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import RichText from '#client/ui/RichText.svelte';
  import { wanted } from '../map/load.svelte.ts';
  import Story from '../stage/Story.svelte';
  import { storyIn } from '../stage/story.ts';

  const table = useTable();
  const { scene } = $derived(table.view);
  const picture = $derived(scene?.picture);

  let panel = $state<HTMLElement>();
  /** The story has grown below what this viewer is reading. */
  let hasNews = $state(false);

  const isOwnDoing = (event: TableEvent): boolean =>
    'by' in event
      ? event.by.seat === table.you.seat
      : event.type === 'testAsked'
        ? table.isGm
        : event.type === 'tested' && table.isMine({ fighter: event.who.id });

  /** It follows the story for whoever is at its end, or has just spoken or rolled. A new scene is read from the top. */
  function follow(scroller: HTMLElement): () => void {
    const distance = (): number => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
    const hasStory = (): boolean => scroller.querySelector('ol > li') !== null;
    let isAtEnd = true;
    let latest: number | undefined;
    hasNews = false;
    scroller.addEventListener('scroll', () => {
      isAtEnd = distance() < 40;
      if (isAtEnd) hasNews = false;
    });
    const observer = new ResizeObserver(() => {
      const entry = table.connection.log.entries.at(-1);
      const isNew = entry !== undefined && entry.seq !== latest;
      latest = entry?.seq;
      if (!hasStory()) isAtEnd = distance() < 40;
      else if (isAtEnd || (isNew && entry.events.some(isOwnDoing))) scroller.scrollTop = scroller.scrollHeight;
      else if (isNew && storyIn([entry]).length > 0) hasNews = distance() >= 40;
    });
    for (const each of [scroller, ...scroller.children]) observer.observe(each);
    return () => observer.disconnect();
  }
</script>

{#if scene}
  {#key scene.began}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <section
      class="panel"
      aria-label={t('stage.title')}
      data-blows="stage"
      tabindex="0"
      bind:this={panel}
      {@attach follow}
    >
      <div class={['picture', { own: picture }]}>
        {#if picture}{#await pictureOf(table.connection, picture) then src}{#if src}<img
                {src}
                alt=""
              />{/if}{/await}{/if}
      </div>
      <div class="heading row">
        <div class="grow">
          <p class="eyebrow">{t('scene.eyebrow')}</p>
          <h2>{scene.title}</h2>
        </div>
        {#if table.fight.map}
          <button type="button" class="button" onclick={() => (wanted.during = scene.began)}>
            {t('scene.toMap')}
          </button>
        {/if}
      </div>
      <div class="told stack">
        {#if scene.text}<div><RichText text={scene.text} formatted /></div>{/if}
        <Story began={scene.began} />
      </div>
      <div class="news">
        {#if hasNews}
          <button type="button" class="button" onclick={() => panel?.scrollTo(0, panel.scrollHeight)}>
            <ArrowDown size={18} />
            {t('scene.news')}
          </button>
        {/if}
      </div>
    </section>
  {/key}
{/if}

<style>
  section {
    flex: 1 1 0;
    min-height: 140px;
    overflow-y: auto;
    background: var(--page);
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }
  .picture {
    height: clamp(72px, 15vh, 180px);
    background: var(--backdrop);
    -webkit-mask-image: linear-gradient(#000 60%, transparent);
    mask-image: linear-gradient(#000 60%, transparent);
  }
  .own {
    height: clamp(130px, 27vh, 340px);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .heading,
  .told {
    max-width: 720px;
    margin-inline: auto;
    padding: 4px 12px;
  }
  /* The title and the way to the map stay in view as the story grows. */
  .heading {
    position: sticky;
    z-index: 1;
    top: 0;
    flex-wrap: nowrap;
    background: var(--page);
  }
  h2 {
    font-size: 1.25rem;
    line-height: 1.2;
  }
  .told {
    padding-bottom: 12px;
  }
  .news {
    position: sticky;
    bottom: 0;
  }
  .news .button {
    position: absolute;
    right: 8px;
    bottom: 8px;
  }
</style>
