import { expect, test } from 'vitest';
import { entryFor } from '#shared/table/journal.ts';
import { founderSeat, type Viewer } from '#shared/table/state.ts';
import { markups } from '#shared/text/export/markups.ts';
import { writePost } from '#shared/text/export/write.ts';
import { loadTranslator } from '#shared/text/catalogue.ts';
import { Cast } from '../support/cast.ts';

const pt = await loadTranslator('pt-BR');
const sheet = { attributes: { FOR: 4, RES: 2, AGI: 3 } };

function evening() {
  const table = new Cast('sons-of-freedom', {
    Kael: { sheet },
    Mira: { sheet },
    Irra: { sheet, npc: true },
    Sombra: { sheet, hidden: true },
  });
  const say = (who: string, command: object) => table.send(table.seat(who), { type: 'say', text: 'oi', ...command });
  const heard = (viewer: Viewer = { role: 'spectator' }) =>
    entryFor(viewer, table.journal[table.journal.length - 1]).events;
  return { table, say, heard };
}

test('a player speaks as their own fighter, and as nobody else', () => {
  const { table, say, heard } = evening();
  const id = table.id('Kael');
  say('Kael', { as: id });
  const by = { seat: table.seat('Kael'), name: 'Kael' };
  expect(heard()).toEqual([{ type: 'said', by, text: 'oi', as: 'Kael', speaker: { id, name: 'Kael', side: 'Kael' } }]);

  const others = ['Mira', 'Irra', 'Sombra', 'Ninguém'].map((name) => ({ as: table.id(name) }));
  const names = [{ as: 'Rei' }, { name: 'Rei' }, { as: id, name: 'Rei' }];
  expect([...others, ...names].map((voice) => say('Kael', voice))).toMatchObject(
    ['not-your-fighter', 'not-your-fighter', 'unknown-fighter', 'unknown-fighter', 'gm-only', 'gm-only', 'gm-only'].map(
      (code) => ({ code }),
    ),
  );
});

test('a hidden fighter cannot be told from a name that the GM made up', () => {
  const { table, say, heard } = evening();
  say('gm', { as: 'Voz no rádio' });
  const madeUp = heard();
  expect(madeUp).toMatchObject([{ as: 'Voz no rádio', by: { seat: founderSeat } }]);
  say('gm', { as: table.id('Sombra'), name: 'Voz no rádio' });
  expect(heard()).toEqual(madeUp);
  say('gm', { as: table.id('Sombra') });
  expect(heard()).toEqual([{ ...madeUp[0], as: '' }]);
});

test('a name may look like an id, but must show something', () => {
  const { say, heard } = evening();
  say('gm', { name: 'f16' });
  expect(heard()).toMatchObject([{ as: 'f16' }]);
  expect([{ as: '\u200b' }, { name: 'a\nb' }, { as: 'a'.repeat(61) }].map((voice) => say('gm', voice))).toMatchObject(
    ['malformed', 'malformed', 'too-long'].map((code) => ({ code })),
  );
});

test.each([
  [{ text: '/me  abre a porta' }, 'abre a porta', true],
  [{ text: 'abre', emote: true }, 'abre', true],
  [{ text: '/me abre', emote: false }, '/me abre', undefined],
  [{ text: '/mesa' }, '/mesa', undefined],
  [{ text: '/me ' }, '/me', undefined],
])('%j is told as %j', (command, text, emote) => {
  const { table, say, heard } = evening();
  say('Kael', command);
  expect(heard()).toEqual([{ type: 'said', by: { seat: table.seat('Kael'), name: 'Kael' }, text, emote }]);
});

test('chat and narration that may hold marks are flagged, for whoever gets them', () => {
  const { table, say, heard } = evening();
  say('Kael', { text: '*psiu*', as: table.id('Kael'), to: [table.seat('Mira')] });
  expect(heard(table.player('Mira'))).toMatchObject([{ as: 'Kael', formatted: true, private: true }]);
  expect(heard()).toEqual([]);
  table.tryGm({ type: 'start', initiative: 'agreed' });
  table.dice = () => 3;
  table.tryMove('Kael', { type: 'attack', target: table.id('Mira'), with: 'fist', narration: '[i]Soco[/i]' });
  expect(heard()).toMatchObject([{ type: 'attacked', formatted: true }]);
});

test('a post says whose each voice is, and a name is never read for marks', () => {
  const { table, say, heard } = evening();
  const lines: [string, object][] = [
    ['Mira', {}],
    ['gm', { as: 'Mira' }],
    ['gm', { as: table.id('Irra'), text: '/me ri *alto*' }],
    ['gm', { as: table.id('Sombra'), to: [table.seat('Kael')] }],
    ['gm', { as: '[i]Rei[/i]', text: '_oi_' }],
  ];
  const items = lines.map(([who, command]) => {
    say(who, command);
    return { event: heard(table.player('Kael'))[0], undone: false };
  });
  expect(writePost(pt, markups.bbcode, 'Arena', items).replaceAll('\u200b', '·')).toMatchInlineSnapshot(`
    "[b][u]Arena[/u][/b]

    [b]Mira[/b]
    [quote]oi[/quote]

    [b]Mira[/b] (voz do mestre)
    [quote]oi[/quote]

    [b]Irra[/b] (Mestre)
    [quote][i]ri [b]alto[/b][/i][/quote]

    (em segredo) [b]Alguém[/b] (voz do mestre) sussurra para Kael
    [quote]oi[/quote]

    [b][·i]Rei[·/i][/b] (voz do mestre)
    [quote][i]oi[/i][/quote]
    "
  `);
});
