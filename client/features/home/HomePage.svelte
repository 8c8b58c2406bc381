<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Swords from '@lucide/svelte/icons/swords';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { rulesets } from '#shared/rulesets/registry.ts';
  import { release } from '#client/browser/release.svelte.ts';
  import LanguageButton from '#client/ui/LanguageButton.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import { catchFocus } from '#client/ui/catch-focus.ts';
  import DialogHost from '#client/ui/DialogHost.svelte';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import ManualLink from '#client/ui/ManualLink.svelte';
  import ReloadNotice from '#client/ui/ReloadNotice.svelte';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import { isHomeScreenApp } from '../alerts/home-screen.ts';
  import { openPractice } from '../practice/load.ts';
  import KnownPlaces from './KnownPlaces.svelte';
  import NewTableDialog from './NewTableDialog.svelte';
  import Offer from './Offer.svelte';
  import PasteLink from './PasteLink.svelte';
  import { Places } from './places.svelte.ts';

  const places = new Places();
  /** Someone who has played here needs no introduction. */
  const isBack = $derived(places.all.length > 0);

  const openNewTable = (): Promise<void> => openDialog(async () => ({ default: NewTableDialog }), {});

  const openFounding = (): Promise<void> =>
    openDialog(async () => (await import('../community/load.ts')).loadFounding(), {});
</script>

<svelte:head><title>Rodada</title></svelte:head>

<header class="row">
  <span class="brand grow">Rodada</span>
  <ManualLink />
  <LanguageButton />
</header>
{#if release.stale}<ReloadNotice text={loadFailedText()} />{/if}

<main class="stack" {@attach catchFocus}>
  <div class={['pitch stack', { 'visually-hidden': isBack }]}>
    <h1>{t('home.title')}</h1>
    {#if !isBack}<p>{t('home.pitch')}</p>{/if}
  </div>
  <KnownPlaces {places} />
  {#if isHomeScreenApp()}<PasteLink />{/if}
  <section class="stack" aria-labelledby="offers">
    <h2 id="offers" class={['eyebrow', { 'visually-hidden': !isBack }]}>{t('home.offers')}</h2>
    <ul>
      <Offer title={t('home.practise')} hint={t('home.practise.hint')} scenery={rulesets[0]?.id} onclick={openPractice}>
        <Swords />
      </Offer>
      <Offer title={t('home.create')} hint={t('home.create.hint')} scenery={rulesets[1]?.id} onclick={openNewTable}>
        <Dices />
      </Offer>
      <Offer title={t('home.found')} hint={t('home.found.hint')} onclick={openFounding}><Trophy /></Offer>
    </ul>
  </section>
</main>
<DialogHost />

<style>
  header,
  main {
    max-width: 1040px;
    margin: 0 auto;
    padding: 8px 16px;
  }
  main {
    gap: 22px;
    padding-bottom: 32px;
  }
  h1 {
    max-width: 17em;
    font-size: clamp(1.75rem, 5.5vw, 3.25rem);
    letter-spacing: -0.02em;
    line-height: 1.08;
  }
  .pitch p {
    max-width: 46em;
    color: var(--dim);
  }
  ul {
    display: grid;
    gap: 10px 16px;
  }
  @media (min-width: 800px) {
    main {
      gap: 44px;
      padding-top: 8vh;
    }
    .pitch p {
      font-size: 1.0625rem;
    }
    ul {
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>
