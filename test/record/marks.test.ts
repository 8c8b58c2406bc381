import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { TableEvent } from '#shared/table/events.ts';
import { type MarkupId, markups } from '#shared/text/export/markups.ts';
import { writePost } from '#shared/text/export/write.ts';
import { deepest } from '#shared/text/marks.ts';
import { plainText, readRich, type Rich } from '#shared/text/rich-text.ts';
import { loadTranslator } from '#shared/text/catalogue.ts';
import { toggled } from '#client/ui/format.ts';
import { hostileText } from '../support/typed.ts';

const pt = await loadTranslator('pt-BR');
const formats = Object.keys(markups) as MarkupId[];
const search = { seed: Number(process.env.RODADA_SEED ?? 1), numRuns: Number(process.env.RODADA_RUNS ?? 1000) };

const drawn = (nodes: Rich[]): string =>
  nodes
    .map((node) =>
      typeof node === 'string' ? node : 'link' in node ? `<${node.link}>` : `${node.mark}{${drawn(node.children)}}`,
    )
    .join('');
const depthOf = (nodes: Rich[]): number =>
  Math.max(0, ...nodes.map((node) => (typeof node === 'object' && 'mark' in node ? 1 + depthOf(node.children) : 0)));
const linksIn = (nodes: Rich[]): string[] =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : 'link' in node ? node.link : linksIn(node.children)));

/** What a post has under the speaker's name. */
function exported(format: MarkupId, text: string, more: object = { formatted: true }) {
  const event: TableEvent = { type: 'said', by: { seat: 's1', name: 'Ana' }, text, ...more };
  return writePost(pt, markups[format], 'Arena', [{ event, undone: false }])
    .split('\n')
    .slice(3)
    .join('\n')
    .trim();
}

describe('reading marks', () => {
  test.each([
    ['[b]a[/b] [I]b[/i] [u]c[/u] [s]d[/s]', 'bold{a} italic{b} underline{c} strike{d}'],
    ['*a b*, _c_! (~d~)', 'bold{a b}, italic{c}! (strike{d})'],
    ['*_a_ [u]b[/u]*', 'bold{italic{a} underline{b}}'],
    ['-*Não!* _snake_case_', '-bold{Não!} italic{snake_case}'],
    ['in[b]crí\nvel[/b]', 'inbold{crí\nvel}'],
    ['[b]a [i]b[/b]', 'bold{a [i]b}'],
    ['a\n> b\n> *c*\nd', 'aquote{b\nbold{c}}d'],
    ['[quote="Ana"]\na [quote]b[/quote]\n[/quote]', 'quote{Ana:\na quote{b}}'],
    ['(veja https://a.test/x_(y)_z).', '(veja <https://a.test/x_(y)_z>).'],
    ['*https://a.test* https://a.test/id_', 'bold{<https://a.test>} <https://a.test/id_>'],
    ['[url]https://a.test/ação.[/url]', '<https://a.test/ação.>'],
    ['[url=https://a.test]o mapa[/url]', 'o mapa (<https://a.test>)'],
    ['[url=https://a.test]https://a.test[/url]', '<https://a.test>'],
    ['[url=https://evil.test]https://bank.test[/url]', '<https://bank.test> (<https://evil.test>)'],
  ])('%j', (text, tree) => expect(drawn(readRich(text, true))).toBe(tree));

  test.each([
    '2*3*4',
    '2 * 3 * 4',
    '(1+2)*3*(4)',
    'snake_case_name',
    '[b]open',
    'shut[/b]',
    '[b=1]a[/b]',
    '[color=red]a[/color] [img]a[/img] <b>a</b>',
    '*a\nb*',
    '*-* oi *-* ^_^ e ^_^ >_< ou >_<',
    '***',
    '>:( e 3 > 2',
    '[url=javascript:alert(1)]a[/url] [url]data:text/html,a[/url]',
    'https://bank.test@evil.test',
    'https://b\u0430nk.test',
  ])('%j stays as typed', (text) => expect(readRich(text, true)).toEqual([text]));

  test('a text from before there were marks is not read for them', () => {
    expect(readRich('[b]a[/b]')).toEqual(['[b]a[/b]']);
    expect(plainText(' *a* ')).toBe(' *a* ');
    expect(exported('markdown', '*a* https://a.test', {})).toBe('> \\*a\\* https\\://a.test');
  });

  test('plain text keeps the words and the addresses', () => {
    expect(plainText('*Ei*,\n> [i]vem[/i]\n[url=https://a.test]cá[/url]', true)).toBe('Ei, “vem” cá (https://a.test)');
  });

  // A hundred times the longest text, so that anything worse than linear would not end within the test's time.
  test.each(['[b]', '[quote=', '[url]', '[url=https://a]', '*a ', '*a* ', '> a\n', 'http://', ')', '[', '_'])(
    'a flood of %j is read in one pass, to a bounded depth',
    (piece) => {
      const flood = piece.repeat(1_000_000 / piece.length);
      const tree = readRich(`http://a/${flood}a${'[/b][/url]'.repeat(50)}`, true);
      expect(tree.reduce((most, node) => Math.max(most, depthOf([node])), 0)).toBeLessThanOrEqual(deepest);
    },
  );
});

test('each export writes the marks in its own markup', () => {
  const text = '*Alto [i]lá[/i]* [u]já[/u] ~não~\n> um\n> dois\n[b]a \nb[/b] [url=https://a.test/x_y]mapa[/url]';
  expect(formats.map((format) => exported(format, text).split('\n'))).toEqual([
    [
      '[quote][b]Alto [i]lá[/i][/b] [u]já[/u] [color=#888888]não ✗[/color]',
      '[quote]um',
      'dois[/quote]',
      '[b]a[/b]',
      '[b]b[/b] mapa ([url]https://a.test/x_y[/url])[/quote]',
    ],
    ['> *Alto _lá_* _já_ ~não~', '> > um', '> > dois', '> *a*', '> *b* mapa (https://a.test/x%5Fy)'],
    ['> **Alto *lá*** *já* ~~não~~', '> > um', '> > dois', '> **a**', '> **b** mapa (<https://a.test/x_y>)']
      .join('\n>\n')
      .split('\n'),
  ]);
});

describe('no typed text becomes markup other than the allowed marks', () => {
  test('the tree loses no word, and links only to the site that it shows', () => {
    const letters = (text: string) =>
      [...text.replace(/quote|url/gi, '').matchAll(/[^\s\p{P}\p{S}bius]/giu)].map(([letter]) => letter);
    fc.assert(
      fc.property(hostileText, (text) => {
        const tree = readRich(text, true);
        expect(depthOf(tree)).toBeLessThanOrEqual(deepest);
        expect(new Set(letters(plainText(text, true)))).toEqual(new Set(letters(text)));
        for (const link of linksIn(tree).filter((each) => URL.canParse(each))) {
          expect(link.toLowerCase().split(/[/?#:]/)[3]).toBe(new URL(link).hostname);
          expect(link).toMatch(/^https?:\/\/[^\s<>[\]"\\]+$/i);
        }
      }),
      search,
    );
  });

  /** Takes out the pairs, innermost first, so that a mark without its partner is left. */
  function without(pair: RegExp, text: string): string {
    const less = text.replace(pair, '$2');
    return less === text ? text : without(pair, less);
  }

  /** For each format: its links, what is left without the allowed marks, and what its reader would act on. */
  const readers: Record<MarkupId, { link: RegExp; unmarked(post: string): string; syntax: RegExp }> = {
    bbcode: {
      link: /\[url\](.*?)\[\/url\]/g,
      unmarked: (post) =>
        without(/\[(b|i|u|quote|color)(?:=#888888)?\]((?:[^[]|\[\u200b)*)\[\/\1\]/g, post.replaceAll(']', ']\u200b')),
      syntax: /[[<:;@&](?!\u200b)|8-?\)|www\./i,
    },
    whatsapp: {
      link: /$^/g,
      unmarked: (post) =>
        without(
          /([*_~])(?!\s)([^*_~\n]+)(?<!\s)\1/g,
          post
            .replace(/^(> ){1,2}/gm, '')
            .replace(/[*_~]+/g, (marks) => [...marks].join('\u200b'))
            .replace(/^[*_~]/gm, '\u200b$&'),
        ),
      syntax: /[*_~`]|^(>|- |\d+\. )/m,
    },
    markdown: {
      link: /(?<=(?<!\\)(?:\\\\)*)<([^\s<>]*)>/g,
      unmarked: (post) =>
        without(
          /(\*|~~)([^*~\n]*)\1/g,
          post
            .replace(/\\[!-/:-@[-`{-~]/g, 'x')
            .replace(/^(> ){1,2}|^>$/gm, '')
            .replace(/^[*~]/gm, 'x$&'),
        ),
      syntax: /[\\`*_[\]<>&~|#]|:\/\/|www\.|^([-+=]|\d+[.)]| {4})/im,
    },
  };

  test.each(formats)('in %s', (format) => {
    const { link, unmarked, syntax } = readers[format];
    fc.assert(
      fc.property(hostileText, fc.boolean(), (text, emote) => {
        const post = exported(format, text, { formatted: true, emote });
        expect(unmarked(post.replace(link, 'link'))).not.toMatch(syntax);
        // WhatsApp has no mark for a link: it finds addresses by itself.
        if (format !== 'whatsapp')
          expect([...post.matchAll(link)].map(([, address]) => address)).toEqual(linksIn(readRich(text, true)));
        if (post) expect(post).toMatch(format === 'bbcode' ? /^\[quote\].*\[\/quote\]$/s : /^(>.*\n?)+$/);
      }),
      search,
    );
  });
});

test.each([
  ['a «b» c', 'b', 'a [b]«b»[/b] c'],
  ['a [b]«b»[/b] c', 'b', 'a «b» c'],
  ['a «»', 'i', 'a [i]«»[/i]'],
  ['[i]a«»[/i]', 'i', '[i]a[/i]«»'],
  ['«mapa»', 'url', '[url=«»]mapa[/url]'],
  ['«https://a.test»', 'url', '[url]«https://a.test»[/url]'],
] as const)('on %s, the button for %s gives %s', (before, tag, after) => {
  const value = before.replace(/[«»]/g, '');
  const { from, to, text, selected } = toggled(value, before.indexOf('«'), before.indexOf('»') - 1, tag);
  const edited = value.slice(0, from) + text + value.slice(to);
  expect(`${edited.slice(0, selected[0])}«${edited.slice(...selected)}»${edited.slice(selected[1])}`).toBe(after);
});
