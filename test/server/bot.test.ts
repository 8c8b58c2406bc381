import { expect, test } from 'vitest';
import * as rules from '#shared/rules.ts';
import { duelOfDocumentedBots } from '../support/documented-bot.ts';
import { trio } from '../support/scene.ts';
import { spawnServer } from '../support/server.ts';

test('the protocol page’s bot plays a duel to its end', async () => {
  await duelOfDocumentedBots(await spawnServer(), process.cwd());
});

test('rodada/rules keeps the exports that it has promised', () => {
  expect(Object.keys(rules).sort()).toEqual([
    'applyUpdate',
    'codecVersion',
    'isCovered',
    'metresBetween',
    'optionsFor',
    'previewOf',
    'promptsFor',
    'reaches',
    'suggestMove',
    'unpackUpdate',
    'walksFor',
  ]);
});

test('a bot can read its options and their odds from its own view', () => {
  const scene = trio();
  const view = scene.view(scene.player('A'));
  expect(rules.promptsFor(view, scene.player('B'))).toEqual([]);
  const [prompt] = rules.promptsFor(view, scene.player('A'));
  const [punch] = rules.optionsFor(view, prompt);
  expect(punch.move).toMatchObject({ type: 'attack', with: 'fist' });
  expect(rules.previewOf(view, prompt, punch.move)?.chance).toBeCloseTo(15 / 36);
});
