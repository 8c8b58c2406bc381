import { expect, test } from 'vitest';
import { botMove } from '#shared/encounter/bot.ts';
import { positionOf } from '#shared/estimate/position.ts';
import { brawler, eventOf, sonsOfFreedom } from '../support/scene.ts';
import { spectator } from '../support/table.ts';

const narration = 'A topples the shelf.';

function awaitingRuling(pace = 'live', A = brawler({ INT: 3, implants: ['recorder'] })) {
  const scene = sonsOfFreedom({ A, B: brawler(), C: brawler() }, { pace }).start();
  scene.gm('configure', { settings: { timer: 30 } });
  scene.move('A', 'improvise', { narration });
  return scene;
}

test('a deed has to be written', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() }).start();
  expect(scene.refusal('A', 'improvise', { narration: ' ' })).toBe('narration-required');
});

test.each([
  ['live', 'confirm', 'pulledOff'],
  ['live', 'void', 'fellShort'],
  ['forum', 'confirm', 'pulledOff'],
  ['forum', 'void', 'fellShort'],
])('at the %s pace, %s is told to all and ends the turn', (pace, ruling, deed) => {
  const scene = awaitingRuling(pace);
  expect(scene.prompt).toMatchObject({ kind: 'verdict', part: 'deed', text: narration });
  expect(scene.state.clock).toBeNull();
  expect(scene.refusal('A', 'verdict', { ruling })).toBe('gm-only');
  scene.gm('verdict', { ruling, narration: 'Crash.' });
  expect(scene.log(spectator).filter(({ type }) => type === 'acted')).toMatchObject([
    { deed: 'improvised', text: narration },
    { deed, text: 'Crash.' },
  ]);
  expect([scene.turn, scene.state.clock?.deadline]).toEqual(['B', 30_000]);
});

test('a test rolls at once, with the odds that the GM was shown', () => {
  const scene = awaitingRuling();
  const asked = { check: { attribute: 'INT' }, difficulty: 8 };
  expect(scene.preview({ type: 'testDeed', ...asked })).toMatchObject({ needs: 4, chance: 0.5 });
  expect(scene.gm('testDeed', asked, 4)).toMatchObject([
    { deed: 'putToTest' },
    { type: 'tested', roll: { total: 8 }, outcome: 'success' },
  ]);
  expect(scene.turn).toBe('B');
});

test('the rulings on a deed and on an attack do not mix', () => {
  const scene = awaitingRuling('forum');
  expect(scene.refusal(null, 'verdict', { ruling: 'adjust', outcome: { hit: true } })).toBe('not-an-option');
  expect(scene.refusal(null, 'sendBack', { part: 'attack' })).toBe('not-an-option');
  scene.gm('verdict', { ruling: 'void' });
  scene.move('B', 'attack', { target: 'A', with: 'fist', narration, aim: 'jaw' }, 1);
  scene.move('A', 'defend', { with: 'dodge', narration }, 1);
  expect(scene.refusal(null, 'testDeed', { check: { attribute: 'INT' }, difficulty: 8 })).toBe('not-an-option');
});

test('one undo takes back the deed with its ruling, and a skip ends the turn without one', () => {
  const scene = awaitingRuling();
  scene.gm('verdict', { ruling: 'confirm' });
  scene.gm('undo');
  expect([scene.turn, scene.prompt?.kind, scene.fight.turn?.left]).toEqual(['A', 'turn', { attacks: 1 }]);
  scene.move('A', 'improvise', { narration });
  expect(scene.gm('skip').map(({ type }) => type)).toEqual(['skipped']);
  expect(scene.turn).toBe('B');
});

test('a hidden fighter’s deed stays unseen, even if they are revealed before the ruling', () => {
  const scene = awaitingRuling('live', { ...brawler(), hidden: true });
  expect(scene.view(spectator).fight.prompts).toEqual([]);
  scene.gm('setSecrecy', { fighter: 'A', hidden: false });
  expect(scene.view(spectator).fight.prompts).toMatchObject([{ part: 'deed' }]);
  expect(JSON.stringify([scene.view(spectator), scene.log(spectator)])).not.toContain('shelf');
});

test('a GM’s bot lets the deed work, and a spectator’s estimate plays on from it', () => {
  const scene = awaitingRuling();
  const { rules, fight } = scene;
  const move = botMove(rules, fight, fight.prompts[0], () => 0);
  expect(move).toEqual({ type: 'verdict', ruling: 'confirm' });
  expect(positionOf(rules, scene.view(spectator).fight, [])?.prompts).toMatchObject([{ part: 'deed' }]);
  expect(eventOf(scene.gm('verdict', move), 'acted')?.deed).toBe('pulledOff');
});

test('at practice there is no GM to judge a deed', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() }).start();
  scene.gm('configure', { settings: { practice: true } });
  expect(scene.refusal('A', 'improvise', { narration })).toBe('needs-gm');
});
