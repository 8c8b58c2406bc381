import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function rulesBroken(filePath: string, code: string) {
  const source = filePath.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(source, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['server/tables/room.ts', "import '../socket/io.ts';"],
  ['shared/encounter/flow.ts', "export type { TableState } from '../table/state.ts';"],
  ['client/connection/api.ts', "import '#client/features/proofs/open.ts';"],
  ['client/ui/Term.svelte', "void import('#client/features/rules/RulesDialog.svelte');"],
])('the linter keeps %s from a floor above', async (file, code) => {
  expect(await rulesBroken(file, code)).toEqual(['import-x/no-restricted-paths']);
});

test('it lets a floor use one below', async () => {
  expect(await rulesBroken('server/socket/io.ts', "import '../tables/room.ts';")).toEqual([]);
});
