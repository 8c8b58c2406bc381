import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runFight } from './run.ts';

/** npm runs scripts from the package's folder, and keeps the caller's in INIT_CWD. */
function readFights(file: string): { name?: string }[] {
  const text = readFileSync(resolve(process.env.INIT_CWD ?? '.', file), 'utf8');
  const fights = JSON.parse(text.replace(/^\uFEFF/, ''));
  if (!Array.isArray(fights) || fights.length === 0) throw new Error('it is not a list of fights');
  return fights;
}

function runFile(file: string): boolean[] {
  console.log(file);
  try {
    return readFights(file).map((fight, index) => {
      const problems = runFight(fight);
      console.log(`  ${problems.length > 0 ? 'FAIL' : 'ok  '} ${fight?.name ?? `fight ${index + 1}`}`);
      for (const problem of problems) console.log(`         ${problem}`);
      return problems.length === 0;
    });
  } catch (error) {
    console.log(`  FAIL cannot read the file: ${error instanceof Error ? error.message : error}`);
    return [false];
  }
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npm run test:cases -- FILE...\nThe format is in docs/rules-disputes.md.');
  process.exitCode = 2;
} else {
  const results = files.flatMap(runFile);
  const passed = results.filter(Boolean).length;
  console.log(`\n${passed} passed, ${results.length - passed} failed`);
  process.exitCode = passed === results.length ? 0 : 1;
}
