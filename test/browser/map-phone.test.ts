// What a small screen, a slip of the finger and a bad connection must not do to a map.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { gather, say } from '../server/support.ts';
import { browserTest, button, doneLoading, phone } from '../support/browser.ts';
import { board, middleOf, openHangar, pointOf, tapSquare, token, touch } from './board.ts';
import { actions, forgetLostConnections, openExample, stage, strip } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const sideways = { width: 640, height: 360 };
const heightOf = async (page: Page) => (await board(page).boundingBox())?.height ?? 0;
const drawnPath = (page: Page) => board(page).locator('.path').getAttribute('d');
const field = (width: number, height: number) => ({ rows: Array<string>(height).fill('.'.repeat(width)) });

/** Whether the map's own frame, its buttons or the latest exchange hide any of this token. */
const isHidden = (page: Page, name: string) =>
  token(page, name).evaluate((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    const corners = [left + 2, right - 2].flatMap((x) => [top + 2, bottom - 2].map((y) => [x, y]));
    return corners.some(([x, y]) => !document.elementFromPoint(x, y)?.closest('[role=application]'));
  });

browserTest('a small phone has room for the map, whose buttons hide nobody who matters', async ({ visit }) => {
  const page = await visit('/', smallPhone);
  await openExample(page, 'Emboscada');
  await expect.poll(() => heightOf(page)).toBeGreaterThan(280);
  for (const name of ['Okro', 'Zath', 'Chefe', 'Pistoleiro', 'Faca'])
    await expect.poll(() => isHidden(page, name), { message: name }).toBe(false);
  const start = await button(page, 'Rolar iniciativa e começar').boundingBox();
  expect((start?.y ?? Infinity) + (start?.height ?? 0)).toBeLessThan(587);
});

browserTest('held sideways, the map has its half to itself, and the target stays in view', async (stagehand) => {
  const { gm, open } = await openHangar(stagehand);
  await gm.do({ type: 'place', fighter: 'f1-1', at: [6, 5] });
  const page = await open('ana', { ...phone, viewport: sideways });
  await expect.poll(() => heightOf(page)).toBeGreaterThan(240);
  await strip(page).waitFor();
  for (const name of ['Okro', 'Faca']) await expect.poll(() => isHidden(page, name), { message: name }).toBe(false);
  await inspect(page, 'map-sideways');
  await button(actions(page), 'Atacar').tap();
  await expect.poll(() => heightOf(page)).toBeGreaterThan(280);
  await expect.poll(() => isHidden(page, 'Faca')).toBe(false);
  await inspect(page, 'map-sideways-aim');
  await button(actions(page), 'Cancelar').tap();
  await page.getByRole('navigation').waitFor();

  await gm.do({ type: 'paint', terrain: '.', squares: [[7, 3]] });
  await gm.do({ type: 'place', fighter: 'f1-2', at: [10, 3] });
  await gm.do({ type: 'place', fighter: 'f1-3', at: [11, 3] });
  await button(actions(page), 'Atacar').tap();
  await actions(page).getByLabel('Alvo').selectOption('f1-2');
  await actions(page)
    .getByRole('radio', { name: /^Granada/ })
    .tap();
  await actions(page).getByText('pega Chefe e Pistoleiro').waitFor();
  await expect.poll(() => isHidden(page, 'Pistoleiro')).toBe(false);
  const widthOf = async (part: Locator) => (await part.boundingBox())?.width ?? NaN;
  const neighbour = token(page, 'Pistoleiro');
  expect(await widthOf(neighbour.getByText('Pistoleiro'))).toBeLessThanOrEqual(await widthOf(neighbour));
});

browserTest('a walk that is queued stays the one that is drawn, until it is withdrawn', async (stagehand) => {
  const { gm, open } = await openHangar(stagehand);
  const page = await open('ana', phone);
  await button(actions(page), 'Mover').waitFor();
  await tapSquare(page, [0, 2]);
  await page.context().setOffline(true);
  await page.getByText(/^Sem conexão/).waitFor();
  await button(actions(page), /^Andar 2 m/).tap();
  await button(page, /^Retirar/).waitFor();
  const queued = await drawnPath(page);
  await tapSquare(page, [1, 3]);
  await page.getByText('Já há uma resposta a caminho.').last().waitFor();
  expect(await drawnPath(page)).toBe(queued);

  await button(page, /^Retirar/).tap();
  await tapSquare(page, [1, 3]);
  await expect.poll(() => drawnPath(page)).not.toBe(queued);
  await button(actions(page), /^Andar 2 m/).tap();
  await page.context().setOffline(false);
  await gm.event('walked');
  expect(gm.view.fight.fighters.f1.at).toEqual([1, 3]);
  forgetLostConnections(stagehand.errors);
});

browserTest('a GM who paints without a connection is told, and loses no stroke', async (stagehand) => {
  const { gm, open } = await openHangar(stagehand);
  const page = await open('gm', smallPhone);
  await button(page, 'Editar mapa').tap();
  await doneLoading(page);
  await page.context().setOffline(true);
  await stage(page).getByText('os traços seguem').waitFor();
  await tapSquare(page, [5, 0]);
  await tapSquare(page, [6, 0]);
  await page.context().setOffline(false);
  await gm.until(({ view }) => view.fight.map?.rows[0] === '.....###......');
  await page.goBack();
  await button(page, 'Editar mapa').waitFor();
  forgetLostConnections(stagehand.errors);
});

browserTest('a tap on an ally readies a heal, and never a weapon', async (stagehand) => {
  const { gm, ana, open } = await openHangar(stagehand);
  const kit = { name: 'Kit', kind: 'item', healing: '1d8', range: 'melee' };
  const zath = { name: 'Zath', side: 'A', at: [1, 4], sheet: { hp: 20, abilities: [kit] } };
  const id = `f${await gm.do({ type: 'addFighters', place: 'last', fighters: [zath] })}`;
  const page = await open('ana', phone);
  await button(actions(page), 'Mover').waitFor();
  await tapSquare(page, [1, 4]);
  await actions(page).getByText('Zath está do seu lado.').waitFor();
  expect(await button(actions(page), 'Rolar ataque').count()).toBe(0);
  await actions(page)
    .getByRole('radio', { name: /^Granada/ })
    .tap();
  await actions(page).getByText('Fogo amigo!').waitFor();
  await button(actions(page), 'Rolar ataque').waitFor();
  await inspect(page, 'map-friendly-fire');

  await ana.do({ type: 'end', prompt: ana.prompt.number });
  await gm.settled();
  while (gm.prompt.fighter !== id) await gm.do({ type: 'end', prompt: gm.prompt.number });
  const master = await open('gm', phone);
  for (const at of [
    [1, 4],
    [0, 3],
  ] as [number, number][]) {
    await button(actions(master), 'Mover').waitFor();
    const { seq } = gm;
    await tapSquare(master, at);
    await button(actions(master), 'Usar').tap();
    await gm.until((client) => client.seq > seq);
  }
  expect(gm.events.flatMap((event) => (event.type === 'acted' ? [event.target?.name] : [])).at(-1)).toBe('Okro');
});

browserTest(
  'the map shows a roll before the fight, an attack from long ago, and the GM’s private word',
  async ({ server, visit }) => {
    const sheet = { attributes: { FOR: 5, RES: 20, AGI: 5 } };
    const { gm, ana, table, keys } = await gather(server, {
      map: field(6, 4),
      options: { pace: 'forum' },
      fighters: [
        { name: 'Kael', side: 'A', claimable: true, at: [1, 1], sheet },
        { name: 'Mira', side: 'B', at: [2, 1], sheet },
      ],
    });
    await ana.do({ type: 'claimFighter', fighter: 'f1' });
    const page = await visit(`/t/${table.id}#${keys.ana}`, smallPhone);
    await stage(page).getByText('Toque no seu personagem').waitFor();
    await ana.do({ type: 'roll', expression: '2d6' });
    await stage(page).getByRole('button', { name: /2d6/ }).waitFor();

    await gm.do({ type: 'start', initiative: 'agreed' });
    await ana.settled();
    const blow = { target: 'f1-1', with: 'fist', aim: 'ombro', narration: 'Um direto.' };
    await ana.do({ type: 'attack', prompt: ana.prompt.number, ...blow });
    for (let line = 0; line < 105; line += 1) await [gm, ana][line % 2].do(say(`${line}`));
    await page.reload();
    await stage(page).getByText('Um direto.').waitFor();

    await gm.do({ type: 'defend', prompt: gm.prompt.number, with: 'absorb', narration: 'Aguento.' });
    const master = await visit(`/t/${table.id}#${keys.gm}`, smallPhone);
    await button(actions(master), 'Ajustar').waitFor();
    for (const name of ['Kael', 'Mira']) await expect.poll(() => isHidden(master, name), { message: name }).toBe(false);
    expect((await token(master, 'Kael').boundingBox())?.width).toBeGreaterThanOrEqual(18);
    await gm.do({ type: 'verdict', prompt: gm.prompt.number, ruling: 'confirm', narration: 'Ela cambaleia.' });
    await stage(page).getByText('Do mestre, em particular: Ela cambaleia.').waitFor();
    await inspect(page, 'map-private-word');
  },
);

browserTest('a phone shows what was written with a walk or at a door', async (stagehand) => {
  const { gm, ana, open } = await openHangar(stagehand);
  await gm.do({ type: 'place', fighter: 'f1', at: [6, 3] });
  const page = await open('gm', smallPhone);
  await ana.do({ type: 'walk', prompt: ana.prompt.number, path: [[6, 2]], narration: 'Rente à parede.' });
  await button(page, 'Okro anda 2 m: Rente à parede.').waitFor();
  await inspect(page, 'map-narrated-walk');
  await ana.do({ type: 'door', prompt: ana.prompt.number, at: [7, 2], narration: 'Com um chute.' });
  await button(page, /^Okro abre .*: Com um chute/).waitFor();
});

browserTest('on a large map, a far tap closes in, and a pointer never moves a choice', async (stagehand) => {
  const { gm, open } = await openHangar(stagehand);
  await gm.do({ type: 'setMap', map: field(100, 100), regroup: false });
  const [page, other] = [await open('ana', phone), await open('bia', phone)];
  await button(actions(page), 'Mover').waitFor();
  await tapSquare(page, [0, 2]);
  await button(actions(page), /^Andar/).waitFor();
  const before = await pointOf(page, [0, 2]);

  await button(other, 'Ver o mapa todo').tap();
  expect((await token(other, 'Chefe').locator('.ring').boundingBox())?.width).toBeGreaterThanOrEqual(10);
  await button(other, 'Apontar').tap();
  await tapSquare(other, [60, 5]);
  await expect.poll(async () => (await token(other, 'Okro').boundingBox())?.width).toBe(32);
  await tapSquare(other, [60, 5]);

  const label = page.locator('[data-pointed] span');
  await label.getByText('→').waitFor();
  const { x = -1, width = 0 } = (await label.boundingBox()) ?? {};
  expect([x > 0, x + width < 390]).toEqual([true, true]);
  expect(await pointOf(page, [0, 2])).toEqual(before);
});

browserTest('a new map comes into view for someone who had panned across the last', async (stagehand) => {
  const { gm, open } = await openHangar(stagehand);
  await gm.do({ type: 'setMap', map: field(60, 60), regroup: true });
  const page = await open('bia', smallPhone);
  const from = await middleOf(page);
  await touch(page, [[from], [{ x: from.x - 60, y: from.y - 60 }]]);
  await button(page, 'Seguir quem age').waitFor();
  await gm.do({ type: 'setMap', map: field(8, 6), regroup: true });
  await expect.poll(() => isHidden(page, 'Okro')).toBe(false);
});

browserTest('in a crowd at the map’s edge, each copy’s chance and initiative can be read', async (stagehand) => {
  const { gm, open } = await openHangar(stagehand);
  await gm.do({ type: 'setMap', map: field(11, 6), regroup: true });
  await gm.do({ type: 'place', fighter: 'f1', at: [1, 0] });
  const thugs = { name: 'Capanga', copies: 5, at: [10, 1], sheet: { hp: 5 } };
  const id = `f${await gm.do({ type: 'addFighters', fighters: [thugs] })}`;
  const page = await open('ana', smallPhone);
  const [roll] = gm.events.flatMap((event) => (event.type === 'initiativeRolled' ? event.roll : []));
  expect(await stage(page).locator('.result').textContent()).toContain(`Capanga 1:\u00a0${roll.total}`);

  await button(actions(page), 'Atacar').tap();
  await actions(page).getByLabel('Alvo').selectOption(id);
  await actions(page)
    .getByRole('radio', { name: /^Granada/ })
    .tap();
  await actions(page)
    .getByText(/pega .*Capanga 5/)
    .waitFor();
  await inspect(page, 'map-crowd');
  const boxes = await board(page)
    .locator('.tag')
    .evaluateAll((tags) => tags.map((tag) => tag.getBoundingClientRect().toJSON() as DOMRect));
  const overlap = (a: DOMRect, b: DOMRect) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.length).toBeGreaterThanOrEqual(5);
  expect(boxes.filter((a) => a.right > 360 || boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});
