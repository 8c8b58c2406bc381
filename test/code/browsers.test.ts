// What the build turns down for the oldest browsers, and the fallbacks that it adds.
import postcss from 'postcss';
import { build, type Plugin } from 'vite';
import { expect, test } from 'vitest';
import { bracketedFields, checkScripts, tooNewIn } from '../../server/bin/build/check-scripts.ts';
import { checkStyles } from '../../server/bin/build/check-styles.ts';
import { styleFallbacks } from '../../server/bin/build/style-fallbacks.ts';

const built = (css: string) => postcss([checkStyles, styleFallbacks]).process(css, { from: undefined }).css;

test.each([
  ['list.with(0, 1)', ['with']],
  ['text.toWellFormed()', ['toWellFormed']],
  ['form.requestSubmit()', ['requestSubmit']],
  ['const { timeout } = { timeout: AbortSignal.timeout }', ['AbortSignal.timeout']],
  ['new CompressionStream("gzip")', ['CompressionStream']],
  ['requestIdleCallback(work)', ['requestIdleCallback']],
  ['/(?<!a)b/.test(`(?<=a)`)', ['lookbehind']],
  ['/[a--b]/v', ['the v flag']],
  ['structuredClone(list.toSorted().findLast(Boolean).at(-1), Object.hasOwn(a, /(?<name>b)/))', []],
])('the script %s is too new by %j', (code, found) => {
  expect(tooNewIn(code)).toEqual(found);
});

function bundled(path: string, code: string) {
  const source: Plugin = {
    name: 'source',
    enforce: 'pre',
    resolveId: () => path,
    load: (id) => (id === path ? code : null),
  };
  return build({
    configFile: false,
    logLevel: 'silent',
    plugins: [source, checkScripts()],
    build: { write: false, rolldownOptions: { input: path } },
  });
}

test.each([
  ['/shared/sheets/lines.ts', '/(?<!a)b/'],
  ['/shared/reading/details.ts', 'new RegExp(`(?<=a)${location.hash}`)'],
  ['/node_modules/some-package/index.js', 'new RegExp("(?<" + "!a)b")'],
])('the build fails when %s looks behind with %s', async (path, pattern) => {
  await expect(bundled(path, `console.log(${pattern})`)).rejects.toThrow('lookbehind');
  await expect(bundled(path, 'console.log(/(?<name>a)(?!b)/)')).resolves.toHaveProperty('output');
});

test('a class field may have brackets only inside a function', () => {
  expect(bracketedFields('class A { a = (b || c)[0]; d = e(() => (f + g) * 2) }')).toEqual(['a = (b || c)[0];']);
});

test.each([
  ['a:has(b) { color: red }', 'has'],
  ['a { translate: 1px }', 'translate'],
  ['a { height: 1svh }', 'svh'],
  ['a { color: light-dark(red, blue) }', 'light-dark'],
  ['a { color: color-mix(in oklab, red, blue) }', 'color-mix'],
  ['a { grid-template-rows: subgrid }', 'subgrid'],
  ['@starting-style { a { opacity: 0 } }', '@starting-style'],
])('the style %s is too new by %s, unless it is optional', (css, name) => {
  expect(() => built(css)).toThrow(`browsers.ts: ${name}`);
  expect(built(`@supports (a: b) { ${css} }`)).toContain(css);
});

test.each([
  ['a{height:9dvh;top:0}', '@supports not (height: 1dvh){a{height:9vh;top:0}}'],
  ['a{color:color-mix(in srgb, var(--a) 10%, var(--b))}', '{a{color:var(--b)}}'],
  ['a{color:color-mix(in srgb, var(--a) 60%, transparent)}', '{a{color:var(--a)}}'],
  ['a{width:2cqi}', '{a{width:calc(2 * var(--cqi, 1vw))}}'],
  ['a:has(:focus-visible){top:0}', '@supports not selector(:has(*)){a:focus-within{top:0}}'],
  ['@container a (max-width: 9px){b{top:0}}', '{@media (max-width: 9px){b{top:0}}}'],
])('%s is followed by %s', (css, twin) => {
  const result = built(css);
  expect([result.slice(0, css.length), result.slice(-twin.length)]).toEqual([css, twin]);
});
