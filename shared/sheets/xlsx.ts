import { strFromU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { limits } from '../base/limits.ts';

/** A small archive can hold gigabytes. */
const mostUnpacked = 16 * limits.sheetImportBytes;

const mostCells = 1_000_000;

/** The library fills in every cell up to the farthest one, be it in the last row and the last column. */
function cellsIn(xml: string): number {
  let [columns, rows] = [1, 1];
  for (const [, letters = '', row] of xml.matchAll(
    /<(?:\w+:)?(?:c|row|dimension)\s[^<>]*?\b(?:r|ref)=["'](?:\w+:)?([A-Z]*)(\d+)/g,
  )) {
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
    rows = Math.max(rows, Number(row));
  }
  return columns * rows;
}

/** Keeps the parts that hold cells, uncompressed: the library would otherwise inflate them without a limit. */
function unpacked(bytes: Uint8Array): Uint8Array | undefined {
  let size = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /\.(xml|rels)$/.test(name) && (size += originalSize) <= mostUnpacked,
  });
  const cells = Object.values(files).reduce((sum, file) => sum + cellsIn(strFromU8(file)), 0);
  return size <= mostUnpacked && cells <= mostCells ? zipSync(files, { level: 0 }) : undefined;
}

const cellText = (cell: unknown): string =>
  typeof cell === 'object' && cell !== null ? JSON.stringify(cell).slice(1, 11) : String(cell ?? '');

/** Every worksheet, as rows of cells parted by tabs. Nothing comes back if it is too big, and it throws if it is no workbook. */
export async function workbookText(bytes: Uint8Array): Promise<string | undefined> {
  const archive = unpacked(bytes);
  const worksheets = archive && (await readWorkbook(archive.slice().buffer));
  const rowText = (row: unknown[]): string =>
    Papa.unparse([row.map(cellText)], { delimiter: '\t' }).replace(/\t+$/, '');
  return worksheets?.map(({ data }) => data.map(rowText).join('\n')).join('\n\n');
}
