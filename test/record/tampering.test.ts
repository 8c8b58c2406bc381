import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { examine } from '#shared/archive/examine.ts';
import { fingerprintOf } from '#shared/audit/fingerprint.ts';
import type { Contradiction } from '#shared/audit/story/model.ts';
import { fightsIn } from '#shared/table/fights.ts';
import { founderSeat, type Viewer } from '#shared/table/state.ts';
import { chanceFrom, setups } from '../properties/tables.ts';
import { sensibleMove } from '../properties/wild.ts';
import { Cast } from '../support/cast.ts';
import { brawler, gunner } from '../support/scene.ts';
import { gm, spectator } from '../support/table.ts';
import { archiveOf, playedTable, withProofs } from './support.ts';

type Loose = ReturnType<typeof JSON.parse>;

/** A duel that the dice decide, after a test and a line of chat. */
function duel(ruleset: string, options: Record<string, string>) {
  const isD20 = ruleset === 'space-d20';
  const member = isD20 ? gunner() : brawler({ RES: 2 });
  const table = withProofs(new Cast(ruleset, { Ana: member, Bia: member }, options));
  const chance = chanceFrom(1);
  table.tryGm({ type: 'start', initiative: 'agreed' });
  const check = isD20 ? { skill: 'Pilot', attributes: ['DES'] } : { attribute: 'INT' };
  table.tryGm({ type: 'test', fighter: table.id('Bia'), check, difficulty: 3 });
  table.send(founderSeat, { type: 'say', text: 'Lutem' });
  while (table.prompt) sensibleMove(table, chance);
  return table;
}

const eventsIn = (entry: Loose): Loose[] => entry.events.map((each: Loose) => each.event ?? each);
const find = (file: Loose, wanted: (event: Loose) => unknown): Loose => file.entries.flatMap(eventsIn).findLast(wanted);
const last = (file: Loose, type: string): Loose => find(file, (event) => event.type === type);
const blow = (file: Loose): Loose => find(file, ({ outcome }) => outcome?.hit);
const fingerprints = (file: Loose): string[] => {
  const { publicLog } = examine(file);
  return fightsIn(publicLog).map((fight) => fingerprintOf(publicLog, fight));
};

function crownTheLoser(file: Loose) {
  const { who } = last(file, 'wentDown');
  Object.assign(last(file, 'fightEnded'), { winner: who.side, winners: [who] });
  if (file.view) file.view.fight.winner = who.side;
}

function append(file: Loose, event: object) {
  file.seq += 1;
  const entry = { ...file.entries.at(-1), seq: file.seq, action: undefined, proof: undefined, patch: [] };
  file.entries.push({ ...entry, events: [file.view ? event : { event }] });
}

const edits: [string, Contradiction, (file: Loose) => unknown][] = [
  ['damage 99', 'wrong-damage', (file) => (blow(file).outcome.damage = 99)],
  ['damage deleted', 'missing-numbers', (file) => delete blow(file).outcome.damage],
  ['a hit turned to a miss', 'wrong-hit', (file) => (blow(file).outcome.hit = false)],
  ['a critical for the wrong side', 'wrong-critical', (file) => (blow(file).outcome.critical = 'defender')],
  [
    'a total of 99 with its modifiers deleted',
    'missing-numbers',
    (file) => Object.assign(last(file, 'attacked').roll, { total: 99, modifiers: undefined }),
  ],
  ['a defence against another total', 'wrong-attack', (file) => (last(file, 'defended').against += 1)],
  ['a defence by the attacker', 'wrong-attack', (file) => (blow(file).who = blow(file).target)],
  ['a test against another difficulty', 'wrong-test', (file) => (last(file, 'tested').difficulty = 99)],
  ['another winner', 'wrong-winner', crownTheLoser],
  ['another name for the winner', 'wrong-winner', (file) => (last(file, 'fightEnded').winners[0].name = 'Caio')],
  ['no winner', 'wrong-winner', (file) => Object.assign(last(file, 'fightEnded'), { winner: null, winners: [] })],
  ['the winner going down', 'wrong-fall', (file) => (last(file, 'wentDown').who = blow(file).target)],
  ['more rounds', 'out-of-place', (file) => (last(file, 'fightEnded').rounds += 1)],
  ['a second ending', 'out-of-place', (file) => append(file, last(file, 'fightEnded'))],
  ['an undo of an early action', 'wrong-undo', (file) => append(file, { type: 'undone', action: 2 })],
];

describe.each([
  ['sons-of-freedom', { pace: 'live' }],
  ['sons-of-freedom', { pace: 'forum' }],
  ['space-d20', {}],
])('%s %o', (ruleset, options) => {
  const table = duel(ruleset, options);

  test.each(edits)('%s is refused', (_name, contradiction, edit) => {
    for (const viewer of [gm, spectator]) {
      const file = archiveOf(table, viewer);
      expect(examine(file)).toMatchObject({ faults: [], found: undefined });
      edit(file);
      expect(examine(file).found?.contradiction, viewer.role).toBe(contradiction);
    }
  });

  test.each([
    ['damage', 1, 'other-table'],
    ['out', 'fled', 'other-table'],
    ['winner', 'Caio', 'wrong-winner'],
  ])('a patch that leaves another %s is refused', (field, value, contradiction) => {
    const file = archiveOf(table, gm);
    const patches: Loose[] = file.entries.flatMap(({ patch }: Loose) => patch);
    patches.findLast(({ path }) => path.at(-1) === field).value = value;
    expect(examine(file).found?.contradiction).toBe(contradiction);
  });

  test.each<[string, (file: Loose) => unknown]>([
    ['a word', (file) => (last(file, 'said').text = 'Parem')],
    ['a weapon', (file) => (last(file, 'attacked').weapon.name = 'Bazuca')],
    ['a new field', (file) => (last(file, 'attacked').note = 1)],
    ['a bonus that counts for nothing', (file) => last(file, 'tested').roll.modifiers.push({ kind: 'x', value: 0 })],
  ])('%s contradicts nothing, and changes the fingerprint', (_name, edit) => {
    for (const viewer of [gm, spectator]) {
      const file = archiveOf(table, viewer);
      const honest = fingerprints(file);
      edit(file);
      expect(examine(file).found).toBeUndefined();
      expect(fingerprints(file)).not.toEqual(honest);
    }
  });
});

test('what the GMs are told of a veiled fighter must agree with what the others are', () => {
  const table = withProofs(new Cast('sons-of-freedom', { Ana: { ...brawler(), veiled: true }, Bia: brawler() }));
  table.tryGm({ type: 'start', initiative: 'agreed' });
  table.tryMove('Ana', { type: 'attack', with: 'fist', target: table.id('Bia') });
  const [total, words] = [archiveOf(table, gm), archiveOf(table, gm)].map((file) => structuredClone(file));
  last(total, 'attacked').roll.total = 99;
  last(words, 'attacked').text = 'Forged';
  for (const file of [total, words])
    expect(examine(file).found).toEqual({ seq: file.seq, contradiction: 'other-telling' });
});

test('the fingerprint does not depend on the order of keys, or on what a secret says', () => {
  const table = playedTable(setups[0], chanceFrom(1));
  const reversed = (_key: string, value: Loose) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const rewritten = (viewer: Viewer) =>
    JSON.parse(JSON.stringify(archiveOf(table, viewer), reversed).replace(/SECRET (occupation|notes)/g, 'Other'));
  const honest = fingerprints(archiveOf(table, spectator));
  expect(honest.length).toBeGreaterThan(0);
  expect([gm, spectator].map(rewritten).map(fingerprints)).toEqual([honest, honest]);
});

test('the fingerprint is computed as the manual says, and a stored fight keeps its own', () => {
  const text = '{"action":1,"events":[{"round":2,"type":"roundBegan"}],"seq":3}\n';
  const log = [{ seq: 3, at: 7, action: 1, events: [{ type: 'roundBegan' as const, round: 2 }] }];
  const expected = createHash('sha256').update(text).digest('hex').slice(0, 20);
  expect(fingerprintOf(log, { from: 3, to: 3 }).replaceAll('-', '')).toBe(expected);
  const stored = JSON.parse(readFileSync('test/fixtures/format-1/sons-of-freedom.archive.json', 'utf8'));
  expect(fingerprints(stored)[0]).toBe('5efd-1b78-7f79-e135-48d8');
});
