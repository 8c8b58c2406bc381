import { expect, test } from 'vitest';
import { brawler, eventOf, type Scene, sonsOfFreedom, trio } from '../support/scene.ts';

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
