import { percentile } from './load.ts';

export type Target = { atMost: number } | { atLeast: number };

const verdicts: string[][] = [];

export const median = <K extends string>(rounds: Record<K, number>[], key: K): number =>
  percentile(
    rounds.map((round) => round[key]),
    0.5,
  );

/** Three significant digits, or a whole number. */
export const show = (value: number): string =>
  Math.abs(value) >= 100 ? Math.round(value).toLocaleString('en') : value.toPrecision(3);

/** As Markdown, ready for the docs. */
export function printTable(title: string, rows: (string | number)[][]): void {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? show(cell) : cell)));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const lines = cells.toSpliced(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  console.log(`\n${title}\n`);
  for (const line of lines) console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
}

/** Notes the median of a figure's rounds, for the closing table. */
export function record(figure: string, rounds: number[], target?: Target): void {
  const value = percentile(rounds, 0.5);
  const range = rounds.length > 1 ? `${show(Math.min(...rounds))} to ${show(Math.max(...rounds))}` : '';
  const holds = target && ('atMost' in target ? value <= target.atMost : value >= target.atLeast);
  const bound = target && ('atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`);
  verdicts.push([figure, show(value), range, bound ?? '', target ? (holds ? 'yes' : 'no') : '']);
}

/** Each round of one side over the same round of the other. */
export const ratios = <K extends string>(ours: Record<K, number>[], theirs: Record<K, number>[], key: K): number[] =>
  ours.map((round, index) => round[key] / theirs[index][key]);

export function printVerdicts(): void {
  if (verdicts.length > 0) printTable('Figures', [['Figure', 'Median', 'Range', 'Target', 'Holds'], ...verdicts]);
}
