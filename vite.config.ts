import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { scriptTargets, styleTargets } from './server/bin/build/browsers.ts';
import { checkScripts } from './server/bin/build/check-scripts.ts';
import { checkStyles } from './server/bin/build/check-styles.ts';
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

const client: UserConfig = {
  root: 'client',
  plugins: [
    workersShareChunks,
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
