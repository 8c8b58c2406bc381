import { expect, test } from 'vitest';
import { type ChatLine, readChatLine } from '#client/features/log/chat-line.ts';

const listeners = [
  { name: 'Mestre' },
  { seat: 's2', name: 'Bruno' },
  { seat: 's3', name: 'Ana Júlia' },
  { seat: 's4', name: 'Ana Rita' },
];
const read = (line: string) => readChatLine(line, listeners);
const brief = (line: ChatLine): unknown =>
  line.kind === 'unclear'
    ? line.readings.map(brief)
    : line.kind === 'roll'
      ? [line.formula, line.label].filter(Boolean).join(' | ')
      : line.kind;

test.each([
  ['1d20+5 ataque', '1d20+5 | ataque'],
  ['/r 4d6kh3', '4d6kh3'],
  ['1d20 # ataque +5', '1d20 | ataque +5'],
  ['/1d20+5', '1d20+5'],
  ['bom dia', 'say'],
  ['2d20+5 d1', ['2d20d1+5', '2d20+5 | d1']],
  ['2d20 kh1 +5', ['2d20kh1+5', '2d20 | kh1 +5']],
  ['1d20 ataque +5', ['1d20+5 | ataque', '1d20 | ataque +5']],
  ['d6 é um dado ruim', ['say', 'd6 | é um dado ruim']],
  ['/r banana', 'bad-roll'],
])('%s is read as %j', (line, expected) => {
  expect(brief(read(line))).toEqual(expected);
});

test.each([
  ['/w Bruno segredo', ['s2']],
  ['/W @bruno: segredo', ['s2']],
  ['/w ana julia segredo', ['s3']],
  ['/sussurrar mestre segredo', []],
])('%s whispers', (line, to) => {
  expect(read(line)).toEqual({ kind: 'say', text: 'segredo', to });
});

test.each([
  ['/w Ana segredo', 'no-listener'],
  ['/w Bruna segredo', 'no-listener'],
  ['/w Bruno', 'no-text'],
  ['/msg Bruno segredo', 'unknown-command'],
  ['/?', 'unknown-command'],
  ['oi\n/w Bruno segredo', 'late-command'],
  ['oi\n[i]/w Bruno segredo[/i]', 'late-command'],
  ['[b]/w Bruno segredo[/b]', 'late-command'],
  ['[quote][b]/w[/b] Bruno segredo[/quote]', 'late-command'],
  ['[url=]/w Bruno segredo[/url]', 'late-command'],
  ['_/w Bruno segredo_', 'late-command'],
  ['/me /w Bruno pisca', 'late-command'],
  [' / w', 'no-listener'],
])('%s is not sent', (line, problem) => {
  expect(read(line)).toEqual({ kind: 'problem', problem });
});

test('a second slash says a line that begins with one', () => {
  expect(read('//w sussurra')).toEqual({ kind: 'say', text: '/w sussurra' });
});

test.each([
  ['/me abre a porta', { kind: 'say', text: 'abre a porta', emote: true }],
  ['/w Bruno /me pisca', { kind: 'say', text: 'pisca', to: ['s2'], emote: true }],
  ['//me explica', { kind: 'say', text: '/me explica', emote: false }],
  ['/me', { kind: 'problem', problem: 'no-deed' }],
])('%s is read for an emote', (line, reading) => {
  expect(read(line)).toEqual(reading);
});
