import js from '@eslint/js';
import importX from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const rulesets = readdirSync(new URL('shared/rulesets', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** What each folder holds, from the ground up. An entry imports only those before it. */
const floors = {
  shared: `base dice map house reading encounter rulesets compendium table protocol text notices computer audit estimate sheets archive community rules.ts`,
  server: `bin problem.ts paths.ts clock.ts quota.ts queues.ts network.ts fairness.ts log.ts database-url.ts config.ts tunnel.ts store
    health.ts budgets.ts refusals.ts rounds.ts
    outbox tables archive community gate.ts metrics.ts services.ts socket http server.ts subcommands cli.ts dev.ts`,
  client: `browser text ui ruleset-ui connection
    features/pending features/fighters features/invite features/alerts features/create-key features/archive
    features/export features/proofs
    features/computer features/audience features/people features/log features/prompt features/ranked features/stage features/map features/tests features/editor rulesets
    features/rules features/builder features/compendium
    features/library features/maps features/import features/downtime features/sheets features/scene features/practice features/arena features/estimate features/replay features/gm
    features/order features/table features/entry features/community features/home App.svelte main.ts`,
};

const floorZones = Object.entries(floors).flatMap(([layer, names]) => {
  const paths = names.split(/\s+/).map((name) => `${layer}/${name}`);
  const unplaced = readdirSync(new URL(layer, import.meta.url), { recursive: true })
    .map((file) => `${layer}/${file.replaceAll('\\', '/')}`)
    .find((file) => /\.(ts|svelte)$/.test(file) && !paths.some((path) => `${file}/`.startsWith(`${path}/`)));
  if (unplaced) throw new Error(`${unplaced} is on no floor. Give it one in eslint.config.js.`);
  const message = 'A folder imports only the floors below it, which eslint.config.js lists.';
  return paths.slice(0, -1).map((target, floor) => ({ target, from: paths.slice(floor + 1), message }));
});

const noServer = { regex: '(^|/)server/', message: 'Only the server imports the server.' };
const noClient = { regex: '(^|/|#)client/', message: 'Only the client imports the client.' };
const noPlatform = { regex: '^(node:|socket\\.io|svelte|express)', message: '`shared` is pure.' };
const layers = { server: [noClient], client: [noServer], shared: [noServer, noClient, noPlatform] };

const forbid = (files, patterns, hiddenRulesets) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...patterns,
          ...hiddenRulesets.map((id) => ({ regex: `(^|/)${id}/`, message: 'Reach a rule set through the registry.' })),
        ],
      },
    ],
  },
});

const importRules = Object.entries(layers).flatMap(([layer, patterns]) => [
  forbid([`${layer}/**`], patterns, rulesets),
  forbid(
    [`${layer}/rulesets/{registry,schemas,tactics,downtime,warnings}.ts`, `${layer}/{base,text}/keys.ts`],
    patterns,
    [],
  ),
  ...rulesets.map((own) =>
    forbid(
      [`${layer}/rulesets/${own}/**`],
      patterns,
      rulesets.filter((id) => id !== own),
    ),
  ),
]);

export default defineConfig(
  { ignores: ['dist', 'data', 'test/output', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      eqeqeq: 'error',
      // State is plain JSON keyed by id, so removing a key is the way to remove a thing.
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{server,client,shared}/**/*.{ts,svelte}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'crypto', 'window', 'document', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  importRules,
  {
    files: ['{server,client,shared}/**/*.{ts,svelte}'],
    // These two gather the keys of every catalogue, as types.
    ignores: ['shared/base/keys.ts', 'client/text/keys.ts'],
    plugins: { 'import-x': importX },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: floorZones }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
);
