import { damaged } from '#shared/archive/format.ts';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';

const [quote, backslash, openList, closeList, openObject, closeObject] = Buffer.from('"\\[]{}');
const byteOrderMark = Buffer.from('\ufeff');
const deepest = 32;
const stride = 256 * 1024;

/** Bounds on what is parsed in one go: an entry that adds 200 full sheets, and the file around the entries. */
const most = { pieceBytes: 4 * 1024 * 1024, pieceValues: 200_000, outlineBytes: 8 * 1024 * 1024 };

/** A JSON file in which each object of a top-level list is left unparsed, with its number in its place. */
export interface Pieces {
  outline: unknown;
  /** `entry` and `field` name it in a refusal. */
  parse(number: unknown, entry: number, field: string): { value: unknown; bytes: number };
}

function parseJson(text: string, fail: () => never): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return fail();
  }
}

function valuesIn(value: unknown, fail: () => never): number {
  if (!(value instanceof Object)) return 1;
  if (Object.hasOwn(value, '__proto__')) fail();
  return Object.values(value).reduce((count: number, each) => count + valuesIn(each, fail), 1);
}

/** Parsing 50 MB at once would hold up every table on the server for seconds. */
export function* cutIntoPieces(bytes: Buffer): Generator<void, Pieces> {
  const spans: [start: number, end: number][] = [];
  const open: number[] = [];
  const first = bytes.subarray(0, byteOrderMark.length).equals(byteOrderMark) ? byteOrderMark.length : 0;
  let [inString, start, pieceBytes, nextPause] = [false, 0, 0, stride];
  const isInTopList = (): boolean => open.length === 2 && open[1] === openList;

  for (let at = first; at < bytes.length; at += 1) {
    if (at >= nextPause) {
      yield;
      nextPause = at + stride;
    }
    const byte = bytes[at] ?? 0;
    if (inString) {
      if (byte === backslash) at += 1;
      else if (byte === quote) inString = false;
    } else if (byte === quote) inString = true;
    else if (byte === openObject || byte === openList) {
      if (isInTopList()) start = at;
      if (open.push(byte) > deepest) refuse('not-an-archive');
    } else if ((byte === closeObject || byte === closeList) && open.pop() === openObject && isInTopList()) {
      pieceBytes += at + 1 - start;
      if (spans.push([start, at + 1]) > limits.archivePieces) refuse('archive-too-heavy');
    }
  }
  if (open.length > 0 || inString) refuse(bytes[first] === openObject ? 'archive-cut-short' : 'not-an-archive');
  if (bytes.length - pieceBytes > most.outlineBytes) refuse('not-an-archive');

  let outline = '';
  for (let number = 0; number <= spans.length; number += 1) {
    outline += bytes.toString('utf8', spans[number - 1]?.[1] ?? first, spans[number]?.[0]);
    if (number < spans.length) outline += number;
    if (number % 1024 === 0) yield;
  }

  return {
    outline: parseJson(outline, () => refuse('not-an-archive')),
    parse(number, entry, field) {
      const [from, to] = (typeof number === 'number' && spans[number]) || damaged(entry, field);
      if (to - from > most.pieceBytes) refuse('archive-too-heavy');
      const fail = (): never => damaged(entry, field);
      const value = parseJson(bytes.toString('utf8', from, to), fail);
      if (valuesIn(value, fail) > most.pieceValues) refuse('archive-too-heavy');
      return { value, bytes: to - from };
    },
  };
}
