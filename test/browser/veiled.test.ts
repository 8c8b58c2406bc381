import { expect } from 'vitest';
import { browserTest, laptop, phone, screenshot } from '../support/browser.ts';

browserTest('a veiled NPC’s turn shows its actions and none of its metres', async ({ server, visit }) => {
  const fighters = [
    { name: 'Chefe', side: 'B', sheet: { hp: 9, speed: 777 }, veiled: true },
    { name: 'Kael', side: 'A', sheet: { hp: 9 } },
  ];
  const table = await server.createTable({ ruleset: 'space-d20', fighters });
  const ana = await server.join(table, 'Ana');
  const gm = await server.connect(table, table.keys.gm);
  await gm.do({ type: 'assignFighter', fighter: 'f1-1', seat: 's2' });
  await gm.do({ type: 'start', initiative: 'agreed' });
  await gm.do({ type: 'move', metres: 6, prompt: gm.prompt.number });

  for (const [name, key, device] of [
    ['player', ana, phone],
    ['spectator', table.keys.spectator, laptop],
  ] as const) {
    const page = await visit(`/t/${table.id}#${key}`, device);
    await page.getByText('corre 6 m').first().waitFor({ state: 'attached' });
    await screenshot(page, `veiled-turn-${name}`);
    const text = await page.locator('body').innerText();
    expect(text).toMatch(/ações padrão/i);
    expect(text).not.toMatch(/777|771/);
  }
});
