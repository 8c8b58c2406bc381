import fc from 'fast-check';

const marks = ['b', 'i', 'u', 's', 'quote', 'url', 'B'].flatMap((tag) => [`[${tag}]`, `[/${tag}]`]);
const signs = ['*', '_', '~', '**', '~~', '`', '```', '> ', '- ', '1. ', '# ', '\\', '[', ']', '(', ')', '!', '"', '='];
const links = ['https://a.test', 'http://b.test/x_y*z~', 'www.c.test', '@evil.test', '[url=https://d.test]', '[url='];
const attacks = [
  '<img src=x onerror=alert(1)>',
  '</span>',
  '&lt;',
  '[img]',
  '[color=red]',
  '[quote="[b]"]',
  '[quote=<b>]',
  'javascript:alert(1)',
  '[url=javascript:alert(1)]',
  '![a](b)',
  ':)',
  '8',
  '$&',
  '\u202e',
];
const gaps = [' ', ' ', '\n', '\n    ', '\r', '\u2028', 'a', 'ação'];

const { words } = fc.letrec<{ words: string; piece: string }>((tie) => ({
  words: fc.array(tie('piece'), { minLength: 1, maxLength: 5 }).map((all) => all.join('')),
  piece: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...marks, ...signs, ...links, ...attacks),
    fc.constantFrom(...gaps),
    fc
      .tuple(
        fc.constantFrom(
          '[b]|[/b]',
          '[i]|[/i]',
          '[u]|[/u]',
          '[s]|[/s]',
          '[quote]|[/quote]',
          ' *|* ',
          ' _|_ ',
          ' ~|~ ',
          '[url=https://e.test]|[/url]',
        ),
        tie('words'),
      )
      .map(([pair, inside]) => pair.replace('|', () => inside)),
  ),
}));

/** Texts full of marks, whole and broken, and of what a page, a forum or Markdown would act on. */
export const hostileText = words;
