import type { TextKey, Under } from '../base/keys.ts';
import { reveal } from './quoting.ts';

export type ProblemKey = Under<'sheets'>;

type Facts = Record<string, string | number>;

export interface Choice {
  value: string;
  /** A whole catalogue key. Without one, the value speaks for itself. */
  key?: TextKey;
  facts?: Facts;
}

export interface SheetProblem {
  /** Counted from 1. Absent when the problem is with the whole text. */
  line?: number;
  /** Its words are `sheets.<key>` in the reader's catalogue. */
  key: ProblemKey;
  facts: Facts;
  /** The sheet cannot be used as it is. Otherwise this only tells what was left out or settled. */
  blocking: boolean;
  question?: { id: string; choices: Choice[]; answer?: string };
}

/** The value chosen for each question, by its id. */
export type Answers = Record<string, string>;

export const leaveOut: Choice = { value: 'leave-out', key: 'sheets.choice.leave-out' };

function shown(facts: Facts): Facts {
  const excerpt = (text: string): string => (text.length > 80 ? `${text.slice(0, 79)}…` : text);
  const show = (fact: string | number): string | number => (typeof fact === 'string' ? excerpt(reveal(fact)) : fact);
  return Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, show(fact)]));
}

export const problem = (key: ProblemKey, facts: Facts = {}, line?: number): SheetProblem => ({
  ...(line !== undefined && { line }),
  key,
  facts: shown(facts),
  blocking: true,
});

export const leftOut = (line: number, text: string): SheetProblem => ({
  ...problem('left-out', { text }, line),
  blocking: false,
});

/** Gathers the problems of one sheet, and hands back the answers already given to its questions. */
export class Report {
  readonly problems: SheetProblem[] = [];
  /** Where the sheet begins. */
  readonly line: number;
  readonly #index: number;
  readonly #answers: Answers;

  constructor(index: number, line: number, answers: Answers) {
    this.line = line;
    this.#index = index;
    this.#answers = answers;
  }

  note(line: number, key: ProblemKey, facts: Facts): void {
    this.problems.push({ ...problem(key, facts, line), blocking: false });
  }

  refuse(line: number, key: ProblemKey, facts: Facts = {}): void {
    this.problems.push(problem(key, facts, line));
  }

  /** Blocks the sheet until one of the choices is taken. */
  ask(line: number, key: ProblemKey, facts: Facts, choices: Choice[] = [leaveOut]): string | undefined {
    const asked = problem(key, facts, line);
    const id = JSON.stringify([this.#index, line, key, asked.facts]);
    const answer = choices.find(({ value }) => value === this.#answers[id])?.value;
    this.problems.push({ ...asked, blocking: answer === undefined, question: { id, choices, answer } });
    return answer;
  }
}
