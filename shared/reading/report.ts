import type { Term, TextKey, Under } from '../base/keys.ts';
import { reveal } from './quoting.ts';
import type { Place } from './reading.ts';
import type { Things } from './things.ts';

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
  /** The id of the part that it is about. */
  part?: string;
  /** Its words are `sheets.<key>` in the reader's catalogue. */
  key: ProblemKey;
  facts: Facts;
  /** The sheet cannot be used as it is. Otherwise this only tells what was left out or settled. */
  blocking: boolean;
  question?: { id: string; choices: Choice[]; answer?: string };
}

/** The value chosen for each question, and what each part was said to be, by their ids. */
export type Answers = Record<string, string>;

/** A line of the sheet that some part of a post became. */
export interface Result {
  kind: Term;
  name?: string;
  value?: string | number;
}

export const leaveOut: Choice = { value: 'leave-out', key: 'sheets.choice.leave-out' };
const keepAsStory: Choice = { value: 'story', key: 'sheets.choice.story' };

/** The answers that take a whole part out of the rules. */
export const noRule = [keepAsStory, leaveOut];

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

/** Gathers the problems of one sheet and what its parts became, and hands back the answers already given. */
export class Report {
  readonly problems: SheetProblem[] = [];
  readonly results = new Map<string, Result[]>();
  /** Parts that gave no rule after all, and whether each is `story` or to `leave-out`. */
  readonly setAside = new Map<string, string>();
  /** Parts that gave a rule, and also say something for the notes. */
  readonly described = new Set<string>();

  constructor(
    /** The place of what concerns the whole sheet. */
    readonly start: Place,
    readonly things: Things,
    private readonly answers: Answers,
  ) {}

  #add({ id, line }: Place, key: ProblemKey, facts: Facts, rest?: Partial<SheetProblem>): void {
    this.problems.push({ ...problem(key, facts, line), part: id, ...rest });
  }

  became({ id }: Place, ...results: Result[]): void {
    this.results.set(id, [...(this.results.get(id) ?? []), ...results]);
  }

  note(place: Place, key: ProblemKey, facts: Facts): void {
    this.#add(place, key, facts, { blocking: false });
  }

  refuse(place: Place, key: ProblemKey, facts: Facts = {}): void {
    this.#add(place, key, facts);
  }

  /** Blocks the sheet until one of the choices is taken. With no choice to offer, the text has to be mended. */
  ask(place: Place, key: ProblemKey, facts: Facts, choices: Choice[]): string | undefined {
    const id = JSON.stringify([place.id, key, shown(facts)]);
    const answer = choices.find(({ value }) => value === this.answers[id])?.value;
    this.#add(place, key, facts, choices.length > 0 ? { blocking: !answer, question: { id, choices, answer } } : {});
    if (answer && noRule.some(({ value }) => value === answer)) this.setAside.set(place.id, answer);
    return answer;
  }

  /** Asks what a part is. The answer is the same as saying so of the part itself. */
  askWhatIs(place: Place, key: ProblemKey, facts: Facts, choices: Choice[], settled: boolean): void {
    const question = { id: place.id, choices, answer: this.answers[place.id] };
    this.#add(place, key, facts, { blocking: !settled, question });
  }
}

/** Answers that a rule set's questions share. */
export const wordChoice = (value: Under<'sheets.choice'>): Choice => ({ value, key: `sheets.choice.${value}` });
