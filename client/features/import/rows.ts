import type { SheetProblem } from '#shared/reading/report.ts';
import type { Mark } from '#shared/sheets/marks.ts';

export interface Row {
  line: number;
  marks: Mark[];
  problems: SheetProblem[];
  /** The first line of the long story that this row goes on with. */
  foldedUnder?: number;
}

const storyShown = 2;

/** A post's lines, each with its own questions. A part that was not understood says so itself, and needs no note. */
export function rowsOf(marks: Mark[], problems: SheetProblem[]): Row[] {
  const byLine = new Map<number, Row>();
  function rowAt(line: number): Row {
    const row = byLine.get(line) ?? { line, marks: [], problems: [] };
    byLine.set(line, row);
    return row;
  }
  for (const mark of marks) rowAt(mark.line).marks.push(mark);
  for (const problem of problems) if (problem.key !== 'left-out') rowAt(problem.line ?? 0).problems.push(problem);

  const rows = [...byLine.values()].sort((a, b) => a.line - b.line);
  let story: Row[] = [];
  for (const row of rows) {
    if (row.problems.length > 0 || row.marks.some(({ fate, label }) => fate !== 'story' || label)) story = [];
    else if (story.push(row) > storyShown) row.foldedUnder = story[storyShown - 1]?.line;
  }
  return rows;
}
