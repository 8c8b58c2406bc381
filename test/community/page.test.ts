import { expect, test } from 'vitest';
import { sayIn } from '#shared/base/words.ts';
import { changesBetween } from '#shared/community/changes.ts';
import { bracketPost, rankingPost } from '#shared/community/posts.ts';
import texts from '#shared/community/text/pt-BR.ts';
import type { TournamentView } from '#shared/community/views.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { markups } from '#shared/text/export/markups.ts';
import { createTranslator } from '#shared/text/translator.ts';
import { layOut, openingRound } from '#client/features/community/bracket-layout.ts';
import { sturdy } from '../server/support.ts';
import { beat, commandId, foundHere } from './support.ts';

const t = createTranslator('pt-BR', texts);

test('a bracket and a ranking become posts in which names stay text', async () => {
  const { founder, ana, bia, admit } = await foundHere(2);
  const sly = await admit('Zé', '[b]*Zé*');
  const id = await founder.do({
    type: 'startTournament',
    name: 'Copa',
    characters: [ana, bia, sly].map(({ character }) => character),
  });
  await beat(sly, bia, (await founder.bouts(id))[1].table?.id);
  const { revision } = (await founder.bouts(id))[2];
  await founder.do({ type: 'decideBout', tournament: id, bout: 2, revision, winner: ana.character });
  const tournament = await founder.read<TournamentView>(`/tournaments/${id}`);

  expect(bracketPost(t, markups.whatsapp, tournament).split('\n')).toEqual([
    '*Copa*',
    '',
    '*Semifinais*',
    '*Kael* passou direto',
    '*[b]∗Zé∗* venceu *Mira*',
    '',
    '*Final*',
    '*Kael* venceu [b]∗Zé∗ por W.O.',
    '',
    '*Kael* vence Copa',
    '',
  ]);
  expect(bracketPost(t, markups.bbcode, tournament)).not.toContain('[b]*Zé');
  expect(rankingPost(t, markups.markdown, 'Submundo', (await founder.front()).ranking.items).split('\n')).toEqual([
    '## Submundo',
    '',
    '**Classificação**',
    '',
    '- 1º **\\[b\\]\\*Zé\\*** (Zé): 1016 pontos, 1–0',
    '- 2º **Mira** (Bia): 984 pontos, 0–1',
    '',
  ]);
});

test('a narrow bracket opens on the viewer’s own bout, past their bye', async () => {
  const { founder, members } = await foundHere(3);
  const characters = members.map(({ character }) => character);
  const id = await founder.do({ type: 'startTournament', name: 'Copa', characters });
  const { rounds } = await founder.read<TournamentView>(`/tournaments/${id}`);
  const seeds = [0, 1, -1];
  expect(seeds.map((seed) => openingRound(rounds, ({ corners }) => corners.includes(seed)))).toEqual([1, 0, 0]);
});

test('a bracket gives byes no room, and sets each bout beside those that lead to it', async () => {
  const { founder, members } = await foundHere(7);
  const id = await founder.do({
    type: 'startTournament',
    name: 'Copa',
    characters: members.map(({ character }) => character),
  });
  const { rounds } = await founder.read<TournamentView>(`/tournaments/${id}`);
  const placed = (shown: typeof rounds) =>
    layOut(shown).map((column) => column.map(({ bout, row, rows }) => `${bout.number}: ${row}+${rows}`));
  expect(placed(rounds)).toEqual([['1: 0+1', '2: 1+1', '3: 2+1'], ['4: 0+1', '5: 1+2'], ['6: 0+3']]);
  expect(placed(rounds.slice(1, 2))).toEqual([['4: 0+1', '5: 1+1']]);
});

test('whoever lost the answer to replacing their own link gets it with the same command, and with no other', async () => {
  const { ana } = await foundHere(1);
  const command = { id: commandId(), type: 'replaceLink', holder: ana.id };
  const { key } = (await ana.send(command)).body;
  expect((await ana.send(command)).body).toEqual({ key });
  expect(await ana.code({ ...command, id: commandId() })).toBe('bad-community-key');
  expect(await ana.code({ ...command, type: 'rename', name: 'Outra' })).toBe('bad-community-key');
  ana.key = key;
  expect((await ana.front()).you?.name).toBe('Ana');
});

test('a review lists each line that an edit changes, even one that the sheet’s summary leaves out', async () => {
  const rules = rulesetOf('sons-of-freedom');
  const version = (name: string, more: object) => ({
    name,
    sheet: schemasOf(rules).sheet.parse({ ...sturdy, ...more }),
  });
  const whip = (attack: number) => ({ kind: 'custom', name: 'Chicote', effects: { attack } });
  const before = version('Kael', { weapons: [whip(2), { kind: 'knife' }], notes: 'Nasceu.' });
  const after = version('Kael II', {
    weapons: [whip(9), { kind: 'knife' }],
    notes: 'Nasceu.\nCresceu.',
  });
  expect(await changesBetween(rules, sayIn('pt-BR'), before, before)).toEqual([]);
  expect(await changesBetween(rules, sayIn('pt-BR'), before, after)).toEqual([
    { label: 'Nome', before: ['Kael'], after: ['Kael II'] },
    { label: 'Armas', before: [expect.stringContaining('2')], after: [expect.stringContaining('9')] },
    { label: 'História', before: [], after: ['Cresceu.'] },
  ]);
});
