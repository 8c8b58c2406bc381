import { expect, test } from 'vitest';
import { notationProblems, parseExpression, startsWithDice } from '#shared/dice/notation.ts';
import { parsed } from './support.ts';

const nested = (depth: number) => `${'('.repeat(depth)}d6${')'.repeat(depth)}`;

test.each([
  ['  2D6 + 3  ', '2D6 + 3', undefined],
  ['2d6\u00a0+\u00a03\u00a0dano', '2d6\u00a0+\u00a03', 'dano'],
  ['3#d20+5 Ataque', '3#d20+5', 'Ataque'],
  ['d20>=15 ímpeto', 'd20>=15', 'ímpeto'],
  ['1d8[ fogo ]', '1d8', 'fogo'],
  ['4d6#2º golpe', '4d6', '2º golpe'],
  ['4d6 #', '4d6', undefined],
  ['4d6 kh3', '4d6', 'kh3'],
  ['2d6 d6', '2d6', 'd6'],
  ['2+2', '2+2', undefined],
  ['4d6—2', '4d6--2', undefined],
])('%j is %j labelled %j', (text, source, label) => {
  const expression = parsed(text);
  expect([expression.source, expression.label]).toEqual([source, label]);
});

const refusals: [text: string, problem: string, position: number, limit?: number][] = [
  ['  ', 'empty', 1],
  [`d6 ${'a'.repeat(198)}`, 'too-long', 201, 200],
  [nested(21), 'too-deep', 21, 20],
  ['1+1001d6', 'too-many-dice', 3, 1_000],
  ['600d6+401d4', 'too-many-dice', 6, 1_000],
  ['100#100d6', 'too-many-dice', 1, 1_000],
  ['1d10001', 'too-many-sides', 3, 10_000],
  ['d6+9007199254740992', 'too-large', 4],
  ['d6*9007199254740991', 'too-large', 3],
  ['d6!*d6!*d6!*d6!*d6!', 'too-large', 16],
  ['2d6+', 'expected-value', 5],
  ['1d20+5 + bonus', 'expected-value', 10],
  ['dano', 'expected-value', 1],
  ['d20>=', 'expected-number', 6],
  ['d20>=d20', 'expected-number', 6],
  ['4d6++1d4', 'expected-number', 6],
  ['4d6r<', 'expected-number', 6],
  ['4d6min3', 'unexpected-text', 4],
  ['2d6dano', 'unexpected-text', 4],
  ['  2d6 3', 'unexpected-text', 7],
  ['d6*1,5', 'unexpected-text', 5],
  ['d6)', 'unexpected-text', 3],
  ['(d6 fogo)', 'unexpected-text', 5],
  ['1d8 [fogo] + 1d6', 'unexpected-text', 12],
  ['4d6r1', 'unexpected-text', 5],
  ['2*(1d6', 'unclosed-bracket', 3],
  ['1d8 [fogo', 'unclosed-bracket', 5],
  ['0d6', 'no-dice', 1],
  ['0#d6', 'no-dice', 1],
  ['2 d6', 'no-dice', 1],
  ['999999999#5', 'no-dice', 1],
  ['d', 'no-sides', 2],
  ['2d0', 'no-sides', 3],
  ['1d6/0', 'bad-divisor', 5],
  ['1d6 / 2d4', 'bad-divisor', 7],
  ['1d6/(1d2-1)', 'bad-divisor', 5],
  ['4d6kh5', 'bad-keep', 4],
  ['4d6k0', 'bad-keep', 4],
  ['4d6d4', 'bad-keep', 4],
  ['4dF!', 'bad-modifier', 4],
  ['d6!!', 'bad-modifier', 4],
  ['4d6kh3dl1', 'bad-modifier', 7],
  ['4d6r<=2', 'bad-modifier', 4],
  ['(2d6)--1', 'bad-modifier', 6],
  ['4d6+1>>4', 'bad-modifier', 6],
  ['1d1!', 'endless', 4],
  ['d6!1', 'endless', 3],
  ['1d6r<7', 'endless', 4],
  ['d6r<6!', 'endless', 6],
  ['d6!3r<3', 'endless', 5],
];

test.each(refusals)('%j is refused as %s at %i', (text, problem, position, limit) => {
  expect(parseExpression(text)).toEqual({ ok: false, problem, position, limit });
});

test('every problem has an example', () => {
  expect(new Set(refusals.map(([, problem]) => problem))).toEqual(new Set(notationProblems));
});

test.each([`d6 ${'a'.repeat(197)}`, nested(20), '1000d10000', '10#100d6'])('%j is just within the limits', (text) => {
  expect(parseExpression(text).ok).toBe(true);
});

test.each(['2d6+3', 'd20 ataque', ' D20', '3#d20', '(1d6+2)*3', '4d6min3', '5 + d20', '-1d4', 'd%', '4dF', 'dF+2'])(
  'the chat line %j is a roll',
  (line) => expect(startsWithDice(line)).toBe(true),
);

test.each(['', 'de novo', 'dano', 'df é longe', '2 dias', '3d printing', '10', '2+2', '- d20 é cruel', 'role d20'])(
  'the chat line %j is talk',
  (line) => expect(startsWithDice(line)).toBe(false),
);

test('an expression that a dash makes too long to store is refused', () => {
  const typed = `1d6—1${'+1'.repeat(97)}0`;
  expect([typed.length, parseExpression(typed.slice(0, -1)).ok, parseExpression(typed).ok]).toEqual([200, true, false]);
});
