import { expect, test } from 'vitest';
import { nextDeadline } from '#shared/table/deadlines.ts';
import { brawler, eventOf, gunner, type Scene, sonsOfFreedom, spaceD20, trio, withSheet } from '../support/scene.ts';

function timed(scene = trio()) {
  scene.gm('configure', { settings: { timer: 30 } });
  return scene;
}
const timeout = (scene: Scene) =>
  scene.run({ kind: 'clock' }, { type: 'timeout', prompt: scene.state.clock?.prompt ?? 0 });

function expire(scene: Scene, ...faces: number[]) {
  scene.now = scene.state.clock?.deadline ?? 0;
  return scene.play(() => timeout(scene), faces);
}

test('the timer is off until the GM sets it', () => {
  expect(trio().state.clock).toBeNull();
});

test('a turn that runs out passes, not a moment early, and the next gets the full time', () => {
  const scene = timed();
  scene.now = 29_999;
  expect(timeout(scene)).toMatchObject({ code: 'stale' });
  expect(expire(scene)).toMatchObject([{ type: 'timedOut' }, { deed: 'passed' }]);
  expect([scene.turn, scene.state.clock?.deadline]).toEqual(['B', 60_000]);
});

test.each([
  [{ RES: 7, AGI: 2 }, 'absorb'],
  [{ RES: 2, AGI: 7 }, 'dodge'],
  [{ implants: ['steel-arms'] }, 'absorb-arms'],
])('a defence that runs out is the better one: %o', (sheet, kind) => {
  const scene = timed(sonsOfFreedom({ A: brawler(), B: brawler(sheet) }).start());
  scene.move('A', 'attack', { target: 'B', with: 'fist' }, 4);
  expect(eventOf(expire(scene, 3), 'defended')?.roll?.kind).toBe(kind);
});

test('chat leaves the deadline alone; a pause or an undo gives the full time again', () => {
  const scene = timed();
  scene.now = 10_000;
  scene.gm('say', { text: 'Hurry.' });
  expect(scene.state.clock?.deadline).toBe(30_000);
  scene.gm('pause', { paused: true });
  expect(scene.state.clock).toBeNull();
  scene.gm('pause', { paused: false });
  expect(scene.state.clock?.deadline).toBe(40_000);
  scene.idle('A');
  scene.now = 20_000;
  scene.gm('undo');
  expect(scene.state.clock?.deadline).toBe(50_000);
});

test('time with nobody at the table does not count', () => {
  const scene = timed();
  scene.now = 500_000;
  scene.run({ kind: 'clock' }, { type: 'wakeClock', idleSince: 10_000 });
  expect(scene.state.clock?.deadline).toBe(520_000);
});

test('a verdict is never timed, and no client can send a time-out', () => {
  const scene = timed(sonsOfFreedom({ A: brawler(), B: brawler() }, { pace: 'forum' }).start());
  expect(scene.refusal(null, 'timeout')).toBe('unknown-command');
  scene.move('A', 'attack', { target: 'B', with: 'fist', narration: 'A jab.', aim: 'chin' }, 4);
  expire(scene, 3);
  expect([scene.prompt?.kind, scene.state.clock]).toEqual(['verdict', null]);
});

function always(scene = trio()) {
  scene.gm('configure', { settings: { timerRuns: 'always' } });
  return timed(scene);
}

function miss(scene: Scene, ...faces: number[]) {
  const next = nextDeadline(scene.state);
  scene.now = next?.deadline ?? 0;
  return scene.play(() => scene.run({ kind: 'clock' }, { type: 'timeout', prompt: next?.prompt ?? 0 }), faces);
}

test('three deadlines in a row pause a table, and a move between them starts the count again', () => {
  const scene = always();
  miss(scene);
  miss(scene);
  scene.idle('C');
  miss(scene);
  scene.gm('say', { text: 'Anyone?' });
  miss(scene);
  expect(scene.state.paused).toBe(false);
  expect(miss(scene).at(-1)).toEqual({ type: 'paused', facts: { missed: 3 } });
  expect([scene.state.paused, scene.state.clock]).toEqual([true, null]);
});

test('a timer that runs only with people online never pauses the table', () => {
  const scene = timed();
  for (let missed = 0; missed < 5; missed += 1) miss(scene);
  expect([scene.state.paused, scene.state.missed]).toEqual([false, undefined]);
});

test('tests that were asked together run out together, on a clock of their own', () => {
  const scene = always();
  for (const name of ['A', 'B']) scene.gm('assignFighter', { fighter: name, seat: 's1' });
  scene.gm('askTest', { fighters: [scene.id('A'), scene.id('B')], check: { attribute: 'FOR' } });
  scene.now = 10_000;
  scene.gm('skip');
  expect(miss(scene, 3, 4).map(({ type }) => type)).toEqual(['timedOut', 'tested', 'timedOut', 'tested']);
  expect([scene.now, scene.state.asks, scene.state.missed, scene.state.clock?.deadline]).toEqual([
    30_000,
    [],
    1,
    40_000,
  ]);
});

test('a test that a pause or an undo interrupts gets the full time again', () => {
  const scene = timed();
  const deadlines = () => scene.state.asks.map(({ deadline }) => deadline);
  scene.gm('assignFighter', { fighter: 'A', seat: 's1' });
  scene.gm('askTest', { fighters: [scene.id('A')], check: { attribute: 'FOR' } });
  scene.gm('pause', { paused: true });
  expect(deadlines()).toEqual([undefined]);
  scene.now = 50_000;
  scene.gm('pause', { paused: false });
  expect(deadlines()).toEqual([80_000]);
  scene.gm('cancelTest', { prompt: scene.state.asks[0].number });
  scene.now = 90_000;
  scene.gm('undo');
  expect(deadlines()).toEqual([120_000]);
});

test('a test that an edited sheet can no longer roll runs out too, and holds up no other deadline', () => {
  const lucky = withSheet(gunner(), { extraAttributes: [{ name: 'Luck', value: 2 }] });
  const scene = always(spaceD20({ A: lucky, B: gunner() }));
  scene.gm('askTest', { fighters: [scene.id('A')], check: { attributes: ['Luck'] } });
  scene.gm('editFighter', { fighter: 'A', name: 'A', sheet: gunner().sheet });
  scene.now = 10_000;
  scene.start();
  expect(miss(scene).map(({ type }) => type)).toEqual(['timedOut']);
  expect([scene.state.asks, nextDeadline(scene.state)?.deadline]).toEqual([[], 40_000]);
});

test.each([
  ['gm', 'tested'],
  ['blind', 'rolledBlind'],
])('a %s test that runs out is told as if its player had rolled it', (visibility, seen) => {
  const scene = timed(sonsOfFreedom({ A: brawler(), B: brawler() }));
  scene.gm('askTest', { fighters: [scene.id('A')], check: { attribute: 'FOR' }, visibility });
  const [{ prompt, deadline }, seq] = [nextDeadline(scene.state), scene.journal.length];
  scene.now = deadline;
  scene.play(() => scene.run({ kind: 'clock' }, { type: 'timeout', prompt }), [3]);
  const rolls = (name: string) => scene.log(scene.player(name), seq).filter(({ type }) => type !== 'timedOut');
  expect([rolls('A'), rolls('B')]).toMatchObject([[{ type: seen }], []]);
});
