<!-- The scene on a stream. Nobody can scroll it, so it keeps to the end of the story. -->
<script lang="ts">
  import { pictureOf } from '#client/connection/portraits.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import RichText from '#client/ui/RichText.svelte';
  import Story from '../stage/Story.svelte';

  const table = useTable();
  const { scene } = $derived(table.view);
  const picture = $derived(scene?.picture);
</script>

{#if scene}
  <section class="plate" aria-label={t('stage.title')}>
    {#if picture}{#await pictureOf(table.connection, picture) then src}{#if src}<img {src} alt="" />{/if}{/await}{/if}
    <div class="grow stack tight">
      <h2>{scene.title}</h2>
      <div class="told stack">
        {#if scene.text}<div class="opening"><RichText text={scene.text} formatted /></div>{/if}
        {#key scene.began}<Story began={scene.began} />{/key}
      </div>
    </div>
  </section>
{/if}

<style>
  section {
    display: flex;
    gap: 16px;
    width: min(100%, 1000px);
    margin: auto auto 0;
    overflow-wrap: anywhere;
  }
  img {
    width: 30%;
    max-height: 36dvh;
    border-radius: 8px;
    object-fit: cover;
  }
  .told {
    justify-content: flex-end;
    max-height: 30dvh;
    overflow: hidden;
  }
  .told > :global(*) {
    flex: none;
  }
  .opening {
    max-height: 6em;
    overflow: hidden;
    line-height: 1.5;
  }
  .told > :global(button) {
    display: none;
  }
</style>
