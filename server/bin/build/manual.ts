// The pages in `docs` as the manual that the server shows at /manual, so that reading it calls no other host.
import { readFileSync } from 'node:fs';
import { Marked, type Token } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import type { Plugin } from 'vite';

type Language = 'en' | 'pt-BR';

/** Each topic's page in each language, in the order of the contents. */
export const topics: Partial<Record<Language, string>>[] = [
  { en: 'playing', 'pt-BR': 'jogar' },
  { en: 'evening', 'pt-BR': 'noite' },
  { en: 'sheets', 'pt-BR': 'fichas' },
  { en: 'compendium', 'pt-BR': 'compendio' },
  { en: 'alerts', 'pt-BR': 'avisos' },
  { en: 'community', 'pt-BR': 'comunidade' },
  { en: 'watching', 'pt-BR': 'assistir' },
  { en: 'records', 'pt-BR': 'registros' },
  { en: 'dice', 'pt-BR': 'dados' },
  { en: 'hosting', 'pt-BR': 'hospedar' },
  { en: 'computer' },
  { en: 'rules-sons-of-freedom' },
  { en: 'rules-space-d20' },
  { en: 'rules-turn-order' },
  { en: 'battlefield' },
  { en: 'rules-disputes' },
  { en: 'protocol' },
  { en: 'performance' },
  { en: 'architecture' },
];

const contentsTitle: Record<Language, string> = { en: 'All pages', 'pt-BR': 'Todas as páginas' };

const read = (path: string): string => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

/** From the root, since a page also opens with a slash after its name. */
function pointAtManual(token: Token): void {
  if (token.type === 'link') token.href = token.href.replace(/^([\w-]+)\.md/, '/manual/$1');
}

function pagesIn(language: Language): [file: string, html: string][] {
  const markdown = new Marked(gfmHeadingId(), { walkTokens: pointAtManual });
  const pages = topics
    .flatMap((topic) => topic[language] ?? [])
    .map((name) => {
      const body = markdown.parse(read(`docs/${name}.md`), { async: false });
      // A keyboard must be able to scroll what is wider than a phone.
      return {
        name,
        title: /<h1.*?>(.*?)</.exec(body)?.[1],
        body: body.replace(/<(table|pre)>/g, '<$1 tabindex="0">'),
      };
    });
  const contents = (current: string): string =>
    pages
      .map(({ name, title }) => `<li><a href="/manual/${name}" aria-current="${name === current}">${title}</a></li>`)
      .join('');
  return pages.map(({ name, title, body }) => [
    `${name}.html`,
    `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>${title} · Rodada</title>
<link rel="icon" href="/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="/manual/manual.css">
<nav><a href="/"><span aria-hidden="true">←</span> Rodada</a><details><summary>${contentsTitle[language]}</summary><ul>${contents(name)}</ul></details></nav>
<main>${body}</main>
</html>`,
  ]);
}

export function manualFiles(): Map<string, string> {
  const pages = new Map([...pagesIn('en'), ...pagesIn('pt-BR')]);
  return pages
    .set('index.html', pages.get('jogar.html') ?? '')
    .set('manual.css', read('client/styles/tokens.css') + read('client/styles/manual.css'));
}

export const manual: Plugin = {
  name: 'manual',
  generateBundle() {
    for (const [file, source] of manualFiles()) this.emitFile({ type: 'asset', fileName: `manual/${file}`, source });
  },
  configureServer({ middlewares }) {
    middlewares.use('/manual', ({ url = '' }, response, next) => {
      const name = url.replace(/^\/|\/?(\?.*)?$/g, '') || 'index';
      const isStyle = name.endsWith('.css');
      const source = manualFiles().get(isStyle ? name : `${name}.html`);
      if (source) response.setHeader('Content-Type', `text/${isStyle ? 'css' : 'html'}`).end(source);
      else next();
    });
  },
};
