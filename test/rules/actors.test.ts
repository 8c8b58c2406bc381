import { expect, test } from 'vitest';
import { trio } from '../support/scene.ts';

test('the clock and a newcomer have only their own commands, and no seat has those', () => {
  const scene = trio();
  const answers = [
    scene.run({ kind: 'clock' }, { type: 'setNotes', notes: 'Mine' }),
    scene.run({ kind: 'clock' }, { type: 'join', name: 'Tock' }),
    scene.run({ kind: 'newcomer' }, { type: 'answer', prompt: scene.prompt.number, move: { type: 'pass' } }),
    scene.run({ kind: 'seat', seat: 's1' }, { type: 'wakeClock', idleSince: 0 }),
  ];
  expect(answers).toEqual(answers.map(() => ({ ok: false, code: 'unknown-command' })));
});
