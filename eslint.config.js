import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const rulesets = readdirSync(new URL('shared/rulesets', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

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
  forbid([`${layer}/rulesets/{registry,schemas}.ts`], patterns, []),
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
);
