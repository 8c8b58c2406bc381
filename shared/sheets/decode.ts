/** A web standard that Node has too, though the language's own types leave it out. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Bytes 0x80 to 0x9F. Some Node versions decode Windows-1252 as Latin-1, which lacks them. */
const windowsExtras = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

const windows1252 = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => windowsExtras[byte - 0x80] ?? String.fromCharCode(byte)).join('');

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a byte order mark, UTF-16 shows in the zero half of each Latin letter.
  const sample = bytes.subarray(0, 400);
  const zeros = (half: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === half).length;
  if (zeros(1) > sample.length / 4) return 'utf-16le';
  return zeros(0) > sample.length / 4 ? 'utf-16be' : 'utf-8';
}

export function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    // A file may be pieced together from several, so each line gets its own chance of being UTF-8.
    return windows1252(bytes).replace(/[^\r\n]+/g, (line: string, start: number) => {
      const text = new TextDecoder('utf-8').decode(bytes.subarray(start, start + line.length));
      return text.includes('\ufffd') ? line : text;
    });
  }
}

export const byteLength = (text: string): number =>
  text.length + (text.match(/[^\0-\x7f]/g)?.length ?? 0) + (text.match(/[\u0800-\ud7ff\ue000-\uffff]/g)?.length ?? 0);
