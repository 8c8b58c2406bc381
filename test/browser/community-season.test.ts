import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { beat, found, Person } from '../community/support.ts';
import { sturdy } from '../server/support.ts';
import { browserTest, button, dialog, laptop } from '../support/browser.ts';
import { confirmed, link, open, region, tab } from './community.ts';
import { forgetLostConnections } from './group.ts';
import { inspect, inspectDialog, smallPhone } from './inspect.ts';

const field = (page: Page, label: string) => dialog(page).getByLabel(label, { exact: true }).first();

async function ownKey(page: Page) {
  await button(page, 'Guardar').click();
  const address = await page.getByRole('textbox', { name: 'Meu link pessoal' }).inputValue();
  await page.keyboard.press('Escape');
  return new URL(address).hash.slice(1);
}

browserTest(
  'a tournament of five goes from founding to a champion, across a restart',
  async ({ server, visit, errors }) => {
    const page = await visit('/', laptop);
    await button(page, 'Fundar uma comunidade').click();
    await page.getByLabel('Nome da comunidade').fill('Submundo');
    await page.getByLabel('Seu nome').fill('Rita');
    await button(page, 'Fundar').click();
    await page.getByLabel('Senha para criar mesas').fill('abracadabra');
    await button(page, 'Continuar').click();
    await page.getByText('Você: Rita').waitFor();
    await inspect(page, 'community-empty');
    const id = new URL(page.url()).pathname.slice('/c/'.length);
    const founder = new Person(server, id, await ownKey(page));
    await button(page, 'Convidar').click();
    const invitation = await page.getByRole('textbox', { name: 'Convite' }).inputValue();
    await page.keyboard.press('Escape');

    const phone = await visit(invitation, smallPhone);
    await phone.getByLabel('Seu nome').fill('Ana');
    await button(phone, 'Entrar na comunidade').click();
    const ana = new Person(server, id, await ownKey(phone));
    await button(phone, 'Novo personagem').click();
    await button(phone, 'Montar a ficha').click();
    await phone.getByRole('dialog', { name: 'Nova ficha' }).waitFor();
    await field(phone, 'Nome').fill('Kael');
    await button(dialog(phone), 'Salvar').click();
    await region(phone, 'Seus personagens').getByText('Aguarda aprovação').waitFor();
    await expect.poll(() => phone.getByRole('dialog').count()).toBe(0);
    await link(page, 'Avaliar').click();
    await button(page, 'Aprovar').click();
    await region(phone, 'Seus personagens').getByText('0 vitórias').waitFor();

    const people = [ana];
    for (const name of ['Mira', 'Lobo', 'Iris', 'Sete']) {
      const body = { key: new URL(invitation).hash.slice(1), name: `Dono de ${name}` };
      const member = new Person(server, id, (await server.request('POST', `${ana.path}/members`, { body })).body.key);
      await founder.approve(await member.do({ type: 'saveCharacter', name, sheet: sturdy }));
      people.push(member);
    }
    for (const person of people) person.id = (await person.front()).you?.id ?? '';

    await tab(page, 'Torneios').click();
    await button(page, 'Novo torneio').click();
    await page.getByLabel('Nome do torneio').fill('Copa');
    for (const name of ['Kael', 'Mira', 'Lobo', 'Iris', 'Sete'])
      await dialog(page).getByRole('checkbox', { name }).click();
    await button(page, 'Começar com 5').click();
    await phone.getByText('Iris').first().waitFor();
    await page.getByText('Kael passou direto').waitFor();

    async function play(name: string) {
      await link(page, `● em andamento: ${name}`).waitFor();
      const table = (await founder.front()).duels.items.find((each) => each.name === name);
      const [winner, loser] = table?.sides?.map(({ member }) => people.find((each) => each.id === member)) as Person[];
      await beat(winner, loser, table?.id);
      await link(page, new RegExp(`se rendeu · rever: ${name}$`)).waitFor();
    }
    await play('Iris × Sete');
    await server.kill();
    await phone.getByText('Sem conexão').waitFor();
    await server.start();
    await phone.getByText('Sem conexão').waitFor({ state: 'detached' });
    await play('Mira × Lobo');
    await play('Kael × Iris');
    await play('Kael × Mira');

    for (const each of [page, phone]) await each.getByText('Kael vence Copa').waitFor();
    await expect
      .poll(() => region(phone, 'Classificação').getByRole('listitem').first().innerText())
      .toMatch(/1\s+Kael\s+2–0/);
    await inspect(page, 'community-champion');
    await link(region(phone, 'Seus personagens'), 'Kael').click();
    await expect.poll(() => link(region(phone, 'Duelos'), /^rever/).count()).toBe(2);
    await inspect(phone, 'community-character');
    forgetLostConnections(errors);
  },
  async () => ({ args: ['--no-rate-limit', '--create-key=abracadabra'] }),
);

browserTest(
  'a pasted Space d20 sheet is sent back, edited, reviewed by what changed, and retired',
  async (stagehand) => {
    const { founder, admit } = await found(stagehand.server, 0, 'space-d20');
    const ana = await admit('Ana');
    const [referee, owner] = await Promise.all([open(stagehand, founder), open(stagehand, ana)]);
    await button(owner, 'Novo personagem').click();
    await owner
      .getByLabel('Cole a ficha')
      .fill(
        'Nome: Vega\nNível: 1\nPV: 20\nForça: 2\nDestreza: 16\nConstituição: 2\nInteligência: 1\nSabedoria: 1\nCarisma: 1',
      );
    await expect.poll(() => button(owner, 'Enviar para aprovação').isEnabled()).toBe(true);
    await dialog(owner)
      .locator('.body')
      .evaluate((body) => body.scrollTo(0, body.scrollHeight));
    await inspect(owner, 'community-new-character');
    await button(owner, 'Enviar para aprovação').click();

    await link(referee, 'Avaliar').click();
    await referee.locator('.problem', { hasText: '16' }).waitFor();
    await referee.getByText('Todos os números da ficha').click();
    await referee.getByRole('definition').filter({ hasText: 'Vega' }).waitFor();
    await referee.getByLabel('Recado').fill('Destreza <b>alta</b> demais');
    await button(referee, 'Devolver').click();
    await link(owner, 'Ver o motivo').click();
    await owner.getByText('Destreza <b>alta</b> demais').waitFor();

    async function setDexterity(value: string) {
      await button(owner, 'Editar ficha').click();
      await field(owner, 'Destreza').fill(value);
      // What is typed outlasts a change in the community.
      await Promise.all([owner.waitForResponse('**/compendium'), admit(`Novato ${value}`)]);
      await button(dialog(owner), 'Salvar').click();
      await dialog(owner).waitFor({ state: 'detached' });
    }
    await setDexterity('3');
    await button(referee, 'Ver a nova versão').click();
    await button(referee, 'Aprovar').click();
    await region(owner, 'Ficha aprovada').getByText('Destreza 3').waitFor();

    await setDexterity('4');
    const edit = region(referee, 'Alteração aguarda aprovação');
    await expect
      .poll(() => edit.locator('del, ins').allInnerTexts())
      .toEqual([expect.stringMatching(/3$/), expect.stringMatching(/4$/)]);
    await edit.evaluate((each) => each.scrollIntoView());
    await inspect(referee, 'community-review');
    await button(region(owner, 'Ficha aprovada'), 'Destreza 3').click();
    await inspectDialog(owner, 'community-term', 'Destreza');
    await confirmed(owner, button(owner, 'Aposentar'), 'Aposentar');
    await owner.getByText('Você ainda não tem personagens').waitFor();
    await referee.getByText('Aposentado').waitFor();
  },
);

browserTest('a referee writes house content, which members read and build with', async (stagehand) => {
  const { founder, ana } = await found(stagehand.server, 1);
  const [referee, member] = await Promise.all(
    [founder, ana].map((each) => open(stagehand, each, smallPhone, '?page=rules')),
  );
  await button(referee, 'Adicionar: Ocupação').click();
  await referee.getByRole('dialog', { name: 'Ocupação' }).waitFor();
  await field(referee, 'Nome').fill('Capanga');
  await field(referee, 'Ajuste de FOR').fill('2');
  await inspect(referee, 'community-entry');
  await button(dialog(referee), 'Salvar').click();
  await region(member, 'Compêndio').getByText('Capanga').waitFor();
  expect(await button(member, /^Adicionar/).count()).toBe(0);

  await tab(member, 'Personagens').click();
  await link(region(member, 'Seus personagens'), 'Kael').click();
  await button(member, 'Editar ficha').click();
  await dialog(member).locator('summary', { hasText: 'Ocupações da casa' }).click();
  await button(dialog(member), /^Capanga /).click();
  await inspect(member, 'community-builder');
  await button(dialog(member), 'Salvar').click();
  await member.locator('ins', { hasText: 'Capanga' }).waitFor();
});
