import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { bin } from '../support/server.ts';
import { kael, samplePath, sons } from './support.ts';

const sheets = (...args: string[]) => spawnSync(process.execPath, [bin, 'sheets', ...args], { encoding: 'utf8' });

test('prints the very same JSON for the same sheet', () => {
  const runs = ['kael.txt', 'kael.forum.txt', 'kael.excel.csv'].map((name) =>
    sheets(samplePath(name), '--ruleset', sons.id),
  );
  const stdout = runs[0]?.stdout ?? '';
  for (const run of runs) expect(run).toMatchObject({ status: 0, stdout, stderr: '' });
  expect(JSON.parse(stdout)).toEqual({ format: 'rodada-sheets', version: 1, ruleset: sons.id, characters: [kael] });
});

test.each([
  [[samplePath('ambiguous.txt'), '--ruleset', sons.id], 'Line 3: Is “super força” in the arms or in the legs?'],
  [[samplePath('crew.csv'), '--ruleset', sons.id], 'Is this sheet really for this system?'],
  [[samplePath('absent.txt'), '--ruleset', sons.id], 'Cannot read'],
  [[samplePath('kael.txt'), '--ruleset', 'chess'], 'There is no rule set "chess"'],
  [[samplePath('kael.txt')], 'Usage: rodada sheets FILE --ruleset'],
])('fails with the cause, %#', (args, cause) => {
  expect(sheets(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});
