import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { TableEvent } from '#shared/table/events.ts';
import { entryFor, type LogEntry } from '#shared/table/journal.ts';
import { founderSeat } from '#shared/table/state.ts';
import { type MarkupId, markups } from '#shared/text/export/markups.ts';
import { type Scope, select } from '#shared/text/export/select.ts';
import { writePost } from '#shared/text/export/write.ts';
import { loadTranslator } from '#shared/text/catalogue.ts';
import { Cast } from '../support/cast.ts';
import { brawler, sonsOfFreedom } from '../support/scene.ts';
import { gm } from '../support/table.ts';

const [pt, en] = await Promise.all([loadTranslator('pt-BR'), loadTranslator('en')]);
const formats = Object.keys(markups) as MarkupId[];

function post(table: Cast, scope: Scope, format: MarkupId, choices = {}, t = pt) {
  const entries = table.journal.map((entry) => entryFor(gm, entry));
  const undone = table.log().flatMap((event) => (event.type === 'undone' ? event.action : []));
  const isUndone = ({ seq, action }: LogEntry) => undone.includes(action ?? seq);
  const told = select(entries, scope, { secrets: false, chat: false, isUndone, ...choices });
  return writePost(t, markups[format], 'Arena', told).replaceAll('\u200b', '');
}

function duel() {
  const sheet = { attributes: { FOR: 4, RES: 2, AGI: 3 } };
  const table = new Cast('sons-of-freedom', { Kael: { sheet }, Mira: { sheet } });
  table.dice = () => 3;
  table.tryGm({ type: 'start', initiative: 'agreed' });
  const fight: Scope = { kind: 'fight', began: table.journal.length };
  table.tryMove('Kael', { type: 'attack', target: table.id('Mira'), with: 'fist', narration: 'Avanço.\nSoco.' });
  const exchange: Scope = { kind: 'exchange', exchange: table.prompt?.exchange ?? 0 };
  table.tryMove('Mira', { type: 'defend', with: 'dodge' });
  return { table, fight, exchange };
}

test('an exchange in each format', () => {
  const { table, exchange } = duel();
  expect(formats.map((format) => post(table, exchange, format)).join('\n')).toMatchInlineSnapshot(`
    "[b][u]Arena[/u][/b]

    [b]Kael[/b] ataca Mira
    [quote]Avanço.
    Soco.[/quote]
    Soco
    Ataque 7 = d6 (3) +4 FOR

    [b]Kael[/b] acerta Mira: [b]5 de dano[/b]
    7 contra 6
    Esquiva 6 = d6 (3) +3 AGI
    Dano 5 = 7 −2 RES

    *Arena*

    *Kael* ataca Mira
    > Avanço.
    > Soco.
    Soco
    Ataque 7 = d6 (3) +4 FOR

    *Kael* acerta Mira: *5 de dano*
    7 contra 6
    Esquiva 6 = d6 (3) +3 AGI
    Dano 5 = 7 −2 RES

    ## Arena

    **Kael** ataca Mira

    > Avanço.
    >
    > Soco.

    - Soco
    - Ataque 7 = d6 (3) +4 FOR

    **Kael** acerta Mira: **5 de dano**

    - 7 contra 6
    - Esquiva 6 = d6 (3) +3 AGI
    - Dano 5 = 7 −2 RES
    "
  `);
  expect(post(table, exchange, 'whatsapp', {}, en)).toContain('Attack 7 = d6 (3) +4');
});

test('a fight ends where the next is set up, leaves out chat and secrets unless asked, and marks what was undone', () => {
  const { table, fight } = duel();
  table.tryGm({ type: 'undo' });
  table.send(founderSeat, { type: 'say', text: 'conversa' });
  table.send(founderSeat, { type: 'say', text: 'sussurro', to: [table.seat('Kael')] });
  for (const type of ['endFight', 'nextFight']) table.tryGm({ type, keepDamage: false });
  table.send(founderSeat, { type: 'roll', expression: 'd6 depois' });

  const words = (choices: object) => post(table, fight, 'whatsapp', choices).match(/conversa|sussurro|depois/g);
  expect([{}, { chat: true }, { chat: true, secrets: true }].map(words)).toEqual([
    null,
    ['conversa'],
    ['conversa', 'sussurro'],
  ]);
  expect(post(table, fight, 'whatsapp')).toContain('(desfeito pelo mestre) *Kael* ataca');
});

test('a post stops at the victory, unless the fight was resumed', () => {
  const { table, fight } = duel();
  const words = () => post(table, fight, 'whatsapp', { chat: true }).match(/Vitória|depois|Intruso/g);
  table.tryGm({ type: 'endFight', winner: 'Kael' });
  table.send(founderSeat, { type: 'say', text: 'depois' });
  table.tryGm({ type: 'removeFighter', fighter: table.id('Mira') });
  expect(post(table, fight, 'whatsapp', { chat: true })).toMatch(/Vitória de \*Kael\*\n.*\n$/);

  table.tryGm({ type: 'resumeFight' });
  table.tryGm({ type: 'endFight', winner: 'Kael' });
  table.tryGm({ type: 'addFighters', fighters: [{ name: 'Intruso', sheet: table.fighter('Kael').sheet }] });
  expect(words()).toEqual(['Vitória', 'depois', 'Vitória']);
});

test('a post keeps the narration of the last blow, which comes after the victory', () => {
  const table = sonsOfFreedom({ Kael: brawler(), Mira: { ...brawler(), damage: 9 } }, { pace: 'forum' }).start();
  const began = table.journal.length;
  table.move('Kael', 'attack', { target: 'Mira', with: 'fist', aim: 'queixo', narration: 'Soco.' }, 6);
  table.move('Mira', 'defend', { with: 'dodge', narration: 'Recuo.' }, 1);
  table.gm('verdict', { ruling: 'confirm' });
  table.gm('roll', { expression: 'd6 depois' }, 2);
  table.move('Kael', 'narrate', { narration: 'Limpo as mãos.' });
  const told = post(table, { kind: 'fight', began }, 'whatsapp');
  expect(told.match(/Vitória|depois|Limpo as mãos/g)).toEqual(['Vitória', 'Limpo as mãos']);
});

describe("users' text stays text", () => {
  const pieces = [
    '[/quote]',
    '[b]',
    '[url=x]',
    '[',
    ']',
    '*',
    '**',
    '_',
    '~~',
    '`',
    '```',
    '> ',
    '- ',
    '1. ',
    '# ',
    '\\',
  ];
  const more = [
    '<img src=x>',
    '&amp;',
    ':)',
    '8',
    ')',
    'http://x.test',
    'www.x.test',
    '![a](b)',
    '|',
    '===',
    '$&',
    ' ',
    'a',
  ];
  const hostile = fc
    .array(fc.constantFrom(...pieces, ...more), { minLength: 1, maxLength: 6 })
    .map((all) => all.join('').trim() || 'a');

  function told(name: string, text: string) {
    const who = { id: 'f1', name, side: 'x' };
    const modifiers = [{ kind: 'x', name, value: 1, cancelled: 'unsaid' }];
    const roll = { kind: 'attack', dice: [[6, 3]] as [6, 3][], modifiers, total: 3 };
    const events: TableEvent[] = [
      { type: 'attacked', exchange: 1, who, target: who, weapon: { kind: 'x', name }, aim: name, text, roll },
      { type: 'ordered', order: [who, who] },
      { type: 'rolled', by: { seat: 's1', name }, expression: '1', label: name, results: [] },
    ];
    return events.map((event) => ({ event, undone: false }));
  }

  /** What each format's reader would act on. */
  const syntax: Record<MarkupId, (text: string) => unknown> = {
    bbcode: (text) => text.match(/\[\/?\w[^\]]*\]|<\w|&\w+;|:\)|8\)|:\/\/|www\./g),
    whatsapp: (text) => text.match(/[*_~`]|^(?:>|- |\d+\. )|(?<=^> )(?:>|- |\d+\. )/gm),
    markdown: (text) =>
      text
        .replace(/\\[!-/:-@[-`{-~]/g, 'x')
        .match(/[\\`*_[\]<>&~|#]|:\/\/|www\.|(?<=^(?:[>-] )?) *(?:[-+=]|\d+[.)]| {4})/gm),
  };

  test.each(formats)('in %s, the markup is that of a harmless name and narration', (format) => {
    const write = (name: string, text: string) => writePost(pt, markups[format], name, told(name, text));
    fc.assert(
      fc.property(
        hostile,
        fc.array(hostile, { minLength: 1, maxLength: 3 }),
        fc.constantFrom('\n', '\r', '\u2028', '\n    '),
        (name, lines, gap) => {
          const written = write(name, lines.join(gap));
          expect(syntax[format](written)).toEqual(syntax[format](write('Kael', lines.map(() => 'oi').join('\n'))));
          const read = { bbcode: written, markdown: written.replace(/\\(.)/g, '$1'), whatsapp: written };
          const same = (text: string) =>
            text.replaceAll('\u200b', '').replace(format === 'whatsapp' ? /[*_~`∗ˍ∼ˋ]/g : /$^/, '?');
          for (const text of [name, ...lines]) expect(same(read[format])).toContain(same(text));
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});
