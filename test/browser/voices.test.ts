import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { plainText } from '#shared/text/rich-text.ts';
import { gather, punch, say, sturdy } from '../server/support.ts';
import { browserTest, button, dialog, laptop } from '../support/browser.ts';
import { hostileText } from '../support/typed.ts';
import { actions, forgetLostConnections, log, openDuel, openTab, stage, waiting } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const box = (page: Page) => page.getByLabel('Mensagem').last();
const lastLine = (page: Page) => log(page).getByRole('listitem').last();

async function send(page: Page, line: string) {
  await box(page).fill(line);
  await button(page, 'Enviar').last().click();
}

async function pick(page: Page, voice: string | RegExp) {
  await button(page, /^Escolher quem fala/)
    .last()
    .click();
  await button(dialog(page), voice).click();
}

const reads = (page: Page, text: string) =>
  expect.poll(async () => (await lastLine(page).innerText()).replace(/\s+/g, ' ')).toBe(text);

browserTest('people speak as their characters, and a hidden NPC keeps its name', async ({ server, visit, errors }) => {
  const party = await gather(server);
  const add = (name: string, side: string) => ({ type: 'addFighters', fighters: [{ name, side, sheet: sturdy }] });
  await party.ana.do(add('Zath', 'A'));
  await party.gm.do(add('Capitã Irra', 'B'));
  const hidden = { name: 'Traidor', side: 'C', sheet: sturdy, hidden: true };
  const traitor = `f${await party.gm.do({ type: 'addFighters', fighters: [hidden] })}`;
  const gm = await visit(`/t/${party.table.id}#${party.keys.gm}`, laptop);
  const ana = await visit(`/t/${party.table.id}#${party.keys.ana}`, smallPhone);
  await openTab(ana, 'Registro');

  expect(await box(ana).getAttribute('placeholder')).toBe('Falar como Zath, ou 2d6+3');
  expect(
    await ana
      .locator('form')
      .filter({ has: box(ana) })
      .last()
      .getByRole('button')
      .count(),
  ).toBe(2);
  await send(ana, '/me abaixa a arma');
  await reads(gm, 'Zath (Ana) abaixa a arma');

  await pick(gm, 'Capitã Irra');
  await send(gm, '— *Quem* autorizou?\n> _Ordem 7_\n[url=https://forum.test/t/7]Leia[/url]');
  await reads(ana, 'Capitã Irra (Mestre) — Quem autorizou? Ordem 7 Leia (https://forum.test/t/7)');

  await pick(gm, /^Traidor/);
  await gm.getByLabel('Nome que todos veem').fill('Voz no rádio');
  await inspect(gm, 'voice-name');
  await button(gm, 'Usar este nome').click();
  await gm.reload();
  await send(gm, 'Saiam.');
  await reads(ana, 'Voz no rádio (voz do mestre) Saiam.');
  await party.gm.do({ type: 'removeFighter', fighter: traitor });
  await send(gm, 'Já.');
  await reads(ana, 'Voz no rádio (voz do mestre) Já.');
  await party.settled();
  expect(JSON.stringify([party.bia.events, party.bia.view])).not.toContain('Traidor');

  await pick(gm, 'Outro nome…');
  await gm.getByLabel('Nome que todos veem').fill('Ana');
  await gm.keyboard.press('Enter');
  await send(gm, 'Confiem em mim.');
  await reads(ana, 'Ana (voz do mestre) Confiem em mim.');
  await inspect(ana, 'voice-log');

  await box(ana).fill('um dois');
  await box(ana).press('Shift+Home');
  await button(ana, 'Negrito').tap();
  expect(await box(ana).inputValue()).toBe('[b]um dois[/b]');
  await inspect(ana, 'voice-writing');

  await button(ana, /^Escolher quem fala/)
    .last()
    .click();
  await dialog(ana).waitFor();
  await inspect(ana, 'voice-picker');
  await button(dialog(ana), 'Ana (você)').click();
  await ana.reload();
  await openTab(ana, 'Registro');
  await button(ana, 'Enviar').last().click();
  await reads(gm, 'Ana um dois');
  expect(await lastLine(gm).locator('strong').allInnerTexts()).toEqual(['Ana', 'um dois']);

  // A line that is taken back returns in the voice that it was written in.
  await gm.context().setOffline(true);
  await waiting(gm, 'Sem conexão');
  await send(gm, 'Então');
  await pick(gm, 'Capitã Irra');
  await button(gm, 'Retirar: “Então”').click();
  await button(gm, 'Escolher quem fala (agora: Ana)').last().waitFor();
  await gm.context().setOffline(false);
  await inspect(gm, 'voice-log');
  forgetLostConnections(errors);
});

browserTest('in a scene, nobody passes for another, and no secret slips out', async ({ server, visit }) => {
  const party = await gather(server);
  const add = (name: string, more = {}) => ({
    type: 'addFighters',
    fighters: [{ name, side: 'B', sheet: sturdy, ...more }],
  });
  const poser = `f${await party.bia.do(add('Mestre'))}`;
  const traitor = `f${await party.gm.do(add('Traidor', { hidden: true }))}`;
  await party.gm.do({ type: 'setScene', title: 'A eclusa' });
  const gm = await visit(`/t/${party.table.id}#${party.keys.gm}`, smallPhone);

  await party.bia.do({ ...say('Larguem as armas.'), as: poser });
  await stage(gm).getByText('Mestre (Bia)').waitFor();

  await box(gm).fill('/w Ana é a Bia');
  await box(gm).press('ControlOrMeta+a');
  await button(gm, 'Negrito').tap();
  await gm.getByText('O /w só vale no começo').waitFor();
  await button(gm, 'Enviar').tap();
  expect(await box(gm).inputValue()).toBe('[b]/w Ana é a Bia[/b]');

  await pick(gm, /^Traidor/);
  await gm.getByLabel('Nome que todos veem').fill('Voz no rádio');
  await button(gm, 'Usar este nome').click();
  await party.gm.do({ type: 'setSecrecy', fighter: traitor, hidden: false });
  await party.gm.do({ ...say('Olá.'), as: traitor });
  await stage(gm).getByText('Olá.').waitFor();
  await send(gm, 'Saiam.');
  await party.spectator.until(({ events }) => events.some((event) => 'text' in event && event.text === 'Saiam.'));
  const said = party.spectator.events.filter((event) => event.type === 'said');
  expect(said.map(({ as, speaker }) => [as, speaker?.id])).toEqual([
    ['Mestre', poser],
    ['Traidor', traitor],
    ['Voz no rádio', undefined],
  ]);
  await inspect(gm, 'voice-scene');

  // The keyboard takes half the screen.
  await gm.setViewportSize({ width: 360, height: 340 });
  await box(gm).tap();
  await gm.keyboard.type('E');
  await button(gm, 'Negrito').waitFor();
  const [words, tabs] = [await box(gm).boundingBox(), await gm.getByRole('navigation').boundingBox()];
  expect((words?.y ?? 0) + (words?.height ?? 0)).toBeLessThanOrEqual((tabs?.y ?? 0) + 1);
  await gm.setViewportSize(smallPhone.viewport);

  await party.bia.do(say('oi\n\n*Ana*\nEu me rendo.'));
  await openTab(gm, 'Registro');
  const [title, typed] = ['Bia', 'Ana'].map((name) => lastLine(gm).getByText(name, { exact: true }).boundingBox());
  expect(((await typed)?.x ?? 0) - ((await title)?.x ?? 0)).toBeGreaterThan(10);
  await inspect(gm, 'voice-posing');
});

browserTest('a narration is formatted from buttons, and is plain where it is read aloud', async (stagehand) => {
  const { open, ana, mira } = await openDuel(stagehand);
  const bia = await open('bia', smallPhone);
  await ana.do({ ...punch(ana, mira), narration: 'Avanço _devagar_ e *bato*.' });
  await stage(bia).locator('em', { hasText: 'devagar' }).waitFor();
  expect(await bia.getByRole('log').textContent()).toContain('Avanço devagar e bato.');

  const narration = actions(bia).getByRole('textbox');
  await narration.focus();
  expect(await button(bia, 'Itálico').count()).toBe(0);
  await bia.keyboard.type('Recuo ');
  await button(bia, 'Itálico').tap();
  await bia.keyboard.type('rindo');
  expect(await narration.inputValue()).toBe('Recuo [i]rindo[/i]');
  await inspect(bia, 'voice-narration');
  await button(actions(bia), /^Esquiva/).click();
  await stage(bia).locator('em', { hasText: 'rindo' }).waitFor();
});

browserTest('no typed text becomes anything on the page but the allowed marks', async (stagehand) => {
  const { open, gm, ana, bia } = await openDuel(stagehand);
  const page = await open('gm', laptop);
  const samples = fc.sample(fc.array(hostileText, { minLength: 6, maxLength: 6 }), {
    seed: Number(process.env.RODADA_SEED ?? 1),
    numRuns: 45,
  });
  const texts = samples.map((parts, index) => `n${index} ${parts.join(' ')} fim`);
  for (const [index, text] of texts.entries()) await [gm, ana, bia][index % 3].do(say(text));
  await log(page).getByText('n44 ').first().waitFor();
  await button(log(page), 'Mostrar o que veio antes').click();
  const shown = log(page).locator('li > p:not(.title) > span');
  await expect.poll(() => shown.count()).toBe(texts.length);

  const found = await shown.evaluateAll((spans) =>
    spans.map((span) => ({
      words: span.textContent,
      elements: [...span.querySelectorAll('span > span *')].map((element) => {
        const attributes = [...element.attributes].filter(({ name }) => name !== 'class');
        const told = attributes.map(({ name, value }) => {
          const isShown = name === 'href' && value === element.textContent && /^https?:\/\//i.test(value);
          return isShown ? 'href as shown' : `${name}=${value}`;
        });
        return [element.localName, ...told.sort()].join(', ');
      }),
    })),
  );
  const bare = (text: string) => text.replace(/[\s“”]/g, '');
  expect(found.map(({ words }) => bare(words))).toEqual(texts.map((text) => bare(plainText(text, true))));
  expect(new Set(found.flatMap(({ elements }) => elements))).toEqual(
    new Set(['strong', 'em', 'u', 's', 'q', 'a, dir=ltr, href as shown, rel=noopener noreferrer, target=_blank']),
  );
});
