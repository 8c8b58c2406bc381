import { readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { scriptTargets, styleTargets } from './server/bin/build/browsers.ts';
import { checkScripts } from './server/bin/build/check-scripts.ts';
import { checkStyles } from './server/bin/build/check-styles.ts';
import { chunkFor } from './server/bin/build/chunks.ts';
import { manual } from './server/bin/build/manual.ts';
import { styleFallbacks } from './server/bin/build/style-fallbacks.ts';

/**
 * Vite bundles a worker apart, with a second copy of the rules. Built with the page, it uses the page's copy. A worker
 * that loads parts on demand cannot, since the page's loader needs a document, and is imported with `?worker`.
 */
const workersShareChunks: Plugin = {
  name: 'workers-share-chunks',
  apply: 'build',
  enforce: 'pre',
  transform(code, importer) {
    const [call, path] = /new Worker\(new URL\('(.+?)', import\.meta\.url\)/.exec(code) ?? [];
    if (!call || !path) return null;
    const file = this.emitFile({ type: 'chunk', id: path, importer });
    return { code: code.replace(call, `new Worker(import.meta.ROLLUP_FILE_URL_${file}`), map: null };
  },
};

/** The page and each worker have built-ins of their own. */
const polyfillsFirst = (): Plugin => ({
  name: 'polyfills-first',
  transform: {
    filter: { id: /\/client\/(main|.*\/worker)\.ts(\?|$)/ },
    handler: (code) => ({ code: `import '#client/browser/polyfills.ts';${code}`, map: null }),
  },
});

/** Under a name with a hash it is cached for good, where otherwise every visit would wait to hear that it is unchanged. */
const oldBrowserCached: Plugin = {
  name: 'old-browser-cached',
  apply: 'build',
  buildStart() {
    const source = readFileSync(new URL('client/public/old-browser.js', import.meta.url));
    this.emitFile({ type: 'asset', name: 'old-browser.js', source });
  },
  transformIndexHtml: (html, { bundle = {} }) =>
    html.replace('/old-browser.js', `/${Object.keys(bundle).find((file) => file.startsWith('assets/old-browser-'))}`),
};

const client: UserConfig = {
  root: 'client',
  plugins: [
    workersShareChunks,
    oldBrowserCached,
    manual,
    polyfillsFirst(),
    svelte({ configFile: false, compilerOptions: { runes: true } }),
    checkScripts(),
    compression(),
  ],
  worker: { format: 'es', plugins: () => [polyfillsFirst(), checkScripts()] },
  css: { postcss: { plugins: [checkStyles, styleFallbacks] } },
  // The content security policy allows no data: URLs for fonts.
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: scriptTargets,
    cssTarget: styleTargets,
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: { codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkFor }] } },
    },
  },
};

const server: UserConfig = {
  build: {
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: {
      input: { cli: 'server/cli.ts', rules: 'shared/rules.ts', 'import-worker': 'server/archive/worker.ts' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));
