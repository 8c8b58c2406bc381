import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../support/server.ts';
import battlefield from './battlefield.json';
import battlefieldEdges from './battlefield-edges.json';
import edges from './edges.json';
import { runFight } from './run.ts';
import sonsOfFreedom from './sons-of-freedom.json';
import spaceD20 from './space-d20.json';

describe.each(Object.entries({ sonsOfFreedom, spaceD20, edges, battlefield, battlefieldEdges }))(
  '%s',
  (_file, fights) => {
    for (const fight of fights) test(fight.name, () => expect(runFight(fight)).toEqual([]));
  },
);

const fightOf = (ruleset: string, sheet: object, step: object) => ({
  ...{ name: 'a dispute', ruleset, order: ['A', 'B'] },
  ...{ fighters: { A: sheet, B: sheet }, steps: [step] },
});
const punch = { do: 'attack', by: 'A', target: 'B', with: 'fist', die: 3, defence: 'dodge', defenceDie: 2 };
const duel = (change: object) => fightOf('sons-of-freedom', {}, { ...punch, ...change });
const shot = (dice: object) => fightOf('space-d20', { hp: 9 }, { do: 'attack', by: 'A', target: 'B', dice });

test.each([
  [duel({ expect: { damage: { B: 2 } } }), 'damage.B: expected 2, got 3'],
  [duel({ expect: { damage: { Z: 0 } } }), 'damage.Z: expected 0, got nothing'],
  [duel({ expect: { escaped: false } }), 'escaped: expected false, got nothing'],
  [duel({ expect: { refused: true } }), 'expected a refusal, but the table accepted it'],
  [duel({ by: 'B', target: 'A' }), 'refused: not-your-turn'],
  [duel({ do: 'dance' }), 'unknown step "dance"'],
  [duel({ do: 'end' }), 'unknown step "end"'],
  [duel({ force: 1 }), 'unknown "force"'],
  [duel({ expect: { mood: 1 } }), 'unknown "expect.mood"'],
  [duel({ die: 7 }), "A's attack die is a d6, which has no face 7"],
  [duel({ defenceDie: undefined }), "the script has no die for B's dodge roll"],
  [shot({ hit: 1, reflex: 9, damage: [2] }), "unused die: A's damage (2)"],
  [shot({ hit: 9, reflex: 1, damage: [2], fortitude: 5 }), "unused die: B's fortitude (5)"],
  [fightOf('sons-of-freedom', { LUCK: 1 }, punch), 'unknown "LUCK"'],
  [fightOf('chess', {}, punch), 'unknown rule set "chess"'],
])('a wrong file is told: %#', (fight, problem) => {
  expect(runFight(fight)).toContain(problem);
});

test('the command reads files from where npm was run, and its exit code tells the result', () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'right.json'), JSON.stringify([duel({ expect: { hit: true } })]));
  writeFileSync(join(folder, 'wrong.json'), JSON.stringify([duel({ expect: { hit: false } })]));
  const cli = fileURLToPath(new URL('cli.ts', import.meta.url));
  const env = { ...process.env, INIT_CWD: folder };
  const run = (...files: string[]) =>
    spawnSync(process.execPath, ['--import', 'tsx', cli, ...files], { env, encoding: 'utf8' });

  expect(run('right.json').status).toBe(0);
  expect(run('wrong.json', 'right.json')).toMatchObject({ status: 1, stdout: expect.stringMatching(/hit: expected/) });
  expect(run('missing.json')).toMatchObject({ status: 1, stdout: expect.stringMatching(/cannot read the file/) });
});
