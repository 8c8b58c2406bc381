import { expect } from 'vitest';
import type { CharacterPage } from '#shared/community/views.ts';
import { found } from '../community/support.ts';
import { browserTest, button, dialog } from '../support/browser.ts';
import { open } from './community.ts';
import { forgetLostConnections } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

browserTest('a pasted sheet keeps the colour, and can be sent again after a change meanwhile', async (stagehand) => {
  const { founder, ana } = await found(stagehand.server, 1, 'space-d20');
  const { character } = ana;
  await ana.do({ type: 'saveCharacter', character, revision: 2, name: 'Kael', colour: '#aa3355', sheet: { hp: 11 } });
  const page = await open(stagehand, ana, smallPhone, `?page=${character}`);
  await button(page, 'Colar nova ficha').click();
  await page
    .getByLabel('Cole a ficha')
    .fill(
      'Nome: Kael\nNível: 1\nPV: 20\nForça: 2\nDestreza: 3\nConstituição: 2\nInteligência: 1\nSabedoria: 1\nCarisma: 1',
    );
  await founder.approve(character);
  await button(page, 'Enviar para aprovação').click();
  await dialog(page).getByText('Alguém mudou isso').waitFor();
  await button(page, 'Enviar para aprovação').click();
  const proposed = async () => (await ana.read<CharacterPage>(`/characters/${character}`)).versions.proposed;
  await expect.poll(proposed).toMatchObject({ colour: '#aa3355', sheet: { hp: 20 } });
  await page.getByText('O que mudou').waitFor();
  await inspect(page, 'community-pasted');
  forgetLostConnections(stagehand.errors);
});

browserTest('a referee is not offered a review or a retirement that would be refused', async (stagehand) => {
  const { founder, ana, bia, caio } = await found(stagehand.server, 3, 'space-d20');
  await founder.do({ type: 'setRank', member: ana.id, rank: 'referee' });
  await founder.do({ type: 'startTournament', name: 'Copa', characters: [ana.character, bia.character] });
  const own = await ana.do({ type: 'saveCharacter', name: 'Titã', sheet: { hp: 99 } });
  const fallen = await bia.do({ type: 'saveCharacter', name: 'Fantasma', sheet: { hp: 0 } });
  const page = await open(stagehand, ana);
  async function offered(character: string, name: string) {
    await page.goto(`${stagehand.origin}/c/${ana.community}?page=${character}`);
    await page.getByRole('heading', { name, exact: true }).waitFor();
    return button(page, /^(Aprovar|Devolver|Aposentar)$/).allInnerTexts();
  }
  expect.soft(await offered(bia.character, 'Mira')).toEqual([]);
  expect.soft(await offered(caio.character, 'Lobo')).toEqual(['Aposentar']);
  expect.soft(await offered(own, 'Titã')).toEqual(['Aposentar']);
  expect.soft(await page.getByText('Peça a outro árbitro').count()).toBe(1);
  expect.soft(await offered(fallen, 'Fantasma')).toEqual(['Devolver', 'Aposentar']);
  await button(page, 'Devolver').scrollIntoViewIfNeeded();
  await inspect(page, 'community-cannot-fight');
  const owner = await open(stagehand, bia, smallPhone, `?page=${fallen}`);
  await expect.poll(() => owner.getByText('não pode ser aprovada').count()).toBe(1);
});
