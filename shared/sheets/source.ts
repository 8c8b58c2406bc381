// From a paste or a file's bytes to text that a person could mend.
import { limits } from '../base/limits.ts';
import { problem, type SheetProblem } from '../reading/report.ts';
import { byteLength, decode } from './decode.ts';

const tooBig = (): SheetProblem => problem('too-big', { megabytes: limits.sheetImportBytes / 2 ** 20 });

const isZip = (bytes: Uint8Array): boolean => [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);

async function fileText(bytes: Uint8Array): Promise<string | SheetProblem> {
  if (!isZip(bytes)) return decode(bytes);
  const { workbookText } = await import('./xlsx.ts');
  const text = await workbookText(bytes).catch(() => problem('not-text'));
  return typeof text === 'string' && byteLength(text) > limits.sheetImportBytes ? tooBig() : (text ?? tooBig());
}

export async function sourceText(input: string | Uint8Array): Promise<string | SheetProblem> {
  const size = typeof input === 'string' && input.length <= limits.sheetImportBytes ? byteLength(input) : input.length;
  if (size > limits.sheetImportBytes) return tooBig();
  const text = typeof input === 'string' ? input : await fileText(input);
  if (typeof text !== 'string') return text;
  if (text.includes('\0') || /^(%PDF|\{\\rtf)/.test(text)) return problem('not-text');
  return text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}
