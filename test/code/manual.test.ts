import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manualFiles, topics } from '../../server/bin/build/manual.ts';

const files = manualFiles();
const page = (name: string) => readFileSync(`docs/${name}.md`, 'utf8');

function leadsSomewhere(link: string, from: string) {
  if (!/^(#|\/manual\/)/.test(link)) return false;
  const [name, heading] = link.replace('/manual/', '').split('#');
  const html = files.get(name ? `${name}.html` : from);
  return html !== undefined && (!heading || html.includes(` id="${decodeURIComponent(heading)}"`));
}

test('the manual holds every page in docs', () => {
  const written = readdirSync('docs').filter((file) => file.endsWith('.md'));
  expect(
    topics
      .flatMap(Object.values)
      .map((name) => `${name}.md`)
      .sort(),
  ).toEqual(written.sort());
});

test('every link in the manual and the README leads to a page and a heading that exist', () => {
  const inManual = [...files].flatMap(([file, html]) =>
    [...html.matchAll(/<a href="(?!https:|\/")(.*?)"/g)].map(([, link]) => ({ file, link })),
  );
  const inReadme = [...readFileSync('README.md', 'utf8').matchAll(/\(docs\/([\w-]+)\.md(.*?)\)/g)].map(
    ([, name, heading]) => ({ file: 'README.md', link: `/manual/${name}${heading}` }),
  );
  expect(Math.min(inManual.length, inReadme.length)).toBeGreaterThan(20);
  expect([...inManual, ...inReadme].filter(({ file, link }) => !leadsSomewhere(link, file))).toEqual([]);
});

test.each(topics.filter((topic) => topic['pt-BR']))('$en and its Portuguese page link to each other', (topic) => {
  expect(page(topic.en)).toContain(`(${topic['pt-BR']}.md)`);
  expect(page(topic['pt-BR'])).toContain(`(${topic.en}.md)`);
});

// Other tests run the English page's recipes.
test('the Portuguese hosting page gives the same commands and files as the English one', () => {
  const blocks = (name: string) =>
    [...page(name).matchAll(/```\w+\n([^]*?)```/g)].map(([, block]) => block.replace(/^ *#.*\n/gm, ''));
  expect(blocks('hospedar').length).toBeGreaterThan(5);
  expect(blocks('hosting')).toEqual(expect.arrayContaining(blocks('hospedar')));
});
