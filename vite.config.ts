import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type UserConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const client: UserConfig = {
  root: 'client',
  plugins: [svelte({ configFile: false, compilerOptions: { runes: true } }), compression()],
  // The content security policy allows no data: URLs for fonts.
  build: { outDir: '../dist/client', emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: 'es' },
};

const server: UserConfig = {
  build: {
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: { input: { cli: 'server/cli.ts', rules: 'shared/rules.ts' } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));
