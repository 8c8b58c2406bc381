<script lang="ts">
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import { rulesets } from '#shared/rulesets/registry.ts';
  import { release } from '#client/browser/release.svelte.ts';
  import LanguageButton from '#client/ui/LanguageButton.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import DialogHost from '#client/ui/DialogHost.svelte';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import Die from '#client/ui/Die.svelte';
  import ReloadNotice from '#client/ui/ReloadNotice.svelte';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import { isHomeScreenApp } from '../alerts/home-screen.ts';
  import OpenArchive from '../archive/OpenArchive.svelte';
  import { openPractice } from '../practice/load.ts';
  import { openRules } from '../rules/open.ts';
  import { createTable } from './create.ts';
  import KnownCommunities from './KnownCommunities.svelte';
  import KnownTables from './KnownTables.svelte';
  import NewTableForm from './NewTableForm.svelte';
  import PasteLink from './PasteLink.svelte';

  const openExample = (rules: Ruleset, onMap = false): Promise<boolean> =>
    createTable(
      rules.examples().then(({ exampleTable, exampleOnMap = exampleTable }) => ({
        ruleset: rules.id,
        ...(onMap ? exampleOnMap : exampleTable)(t.locale),
      })),
    );

  const openFounding = (): Promise<void> =>
    openDialog(async () => (await import('../community/load.ts')).loadFounding(), {});
</script>

<svelte:head><title>Rodada</title></svelte:head>

<header class="row">
  <span class="brand grow">Rodada</span>
  <LanguageButton />
</header>
{#if release.stale}<ReloadNotice text={loadFailedText()} />{/if}

<main>
  <div class="pitch stack">
    <h1>{t('home.title')}</h1>
    <p>{t('home.pitch')}</p>
    <button type="button" class="button primary practise" onclick={openPractice}>{t('home.practise')}</button>
  </div>
  <div class="side stack">
    <KnownCommunities />
    <KnownTables />
    {#if isHomeScreenApp()}<PasteLink />{/if}
    <section class="stack" aria-labelledby="examples">
      <h2 id="examples" class="eyebrow">{t('home.examples')}</h2>
      {#each rulesets as rules (rules.id)}
        <button type="button" class="example panel" onclick={() => openExample(rules)}>
          <span aria-hidden="true"><Die sides={rules.sides} face={rules.sides} /></span>
          <span class="grow">
            <strong>{t(`ruleset.${rules.id}`)}</strong>
            <span class="hint">{t(`example.${rules.id}`)}</span>
          </span>
          <span class="go">{t('home.try')}</span>
        </button>
        {#if t.has(`example.${rules.id}.map`)}
          <button type="button" class="second hint" onclick={() => openExample(rules, true)}>
            {t.lookUp(`example.${rules.id}.map`)}
          </button>
        {/if}
      {/each}
    </section>
    <section class="stack" aria-labelledby="rules">
      <h2 id="rules" class="eyebrow">{t('rules.read')}</h2>
      <div class="row fill">
        {#each rulesets as { id } (id)}
          <button type="button" class="button" onclick={() => openRules(id)}>
            {t('rules.of', { ruleset: t(`ruleset.${id}`) })}
          </button>
        {/each}
      </div>
    </section>
    <OpenArchive />
    <section class="stack tight" aria-labelledby="forum">
      <h2 id="forum" class="eyebrow">{t('home.forum')}</h2>
      <p class="hint">{t('home.forum.hint')}</p>
      <button type="button" class="button" onclick={openFounding}>{t('home.found')}</button>
    </section>
  </div>
  <NewTableForm />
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
    display: grid;
    gap: 28px 40px;
    align-items: start;
    padding-block: 3vh 48px;
  }
  h1 {
    font-size: clamp(1.9rem, 5.5vw, 3.25rem);
    letter-spacing: -0.02em;
    line-height: 1.08;
  }
  .pitch p {
    max-width: 46em;
    color: var(--dim);
    font-size: 1.0625rem;
  }
  .practise {
    align-self: start;
    min-height: 52px;
    padding-inline: 22px;
  }
  .side {
    gap: 28px;
  }
  .example {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 16px;
  }
  .second {
    min-height: var(--target);
    margin-block: -12px -8px;
    padding: 0 16px;
    text-decoration: underline;
  }
  .example:hover {
    border-color: var(--edge);
  }
  .example [aria-hidden] {
    display: flex;
    color: var(--side-a);
  }
  .hint {
    display: block;
  }
  strong {
    display: block;
    font: 700 1.125rem var(--font-display);
  }
  .go {
    color: var(--move);
    font-weight: 600;
    white-space: nowrap;
  }
  @media (min-width: 800px) {
    main {
      grid-template-columns: 1fr 1fr;
      padding-top: 8vh;
    }
    .pitch {
      grid-column: 1 / -1;
      margin-bottom: 12px;
    }
  }
</style>
