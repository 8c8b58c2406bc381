export const notationProblems = [
  'empty',
  'too-long',
  'too-deep',
  'too-many-dice',
  'too-many-sides',
  'too-large',
  'expected-value',
  'expected-number',
  'unexpected-text',
  'unclosed-bracket',
  'no-dice',
  'no-sides',
  'bad-divisor',
  'bad-keep',
  'bad-modifier',
  'endless',
] as const;

export type NotationProblem = (typeof notationProblems)[number];

/** Unwinds the parser; `parseExpression` turns it into an answer. */
export class NotationError extends Error {
  readonly problem: NotationProblem;
  readonly index: number;
  readonly limit: number | undefined;

  constructor(problem: NotationProblem, index: number, limit?: number) {
    super(problem);
    this.problem = problem;
    this.index = index;
    this.limit = limit;
  }
}

/** A cursor over an expression. Every pattern it is given starts with `^`. */
export class Scanner {
  index = 0;
  private readonly text: string;

  constructor(text: string) {
    // One character for one, so that positions still point into what was typed.
    this.text = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    this.text = this.text.replace(/[−–]/g, '-').replace(/×/g, '*');
  }

  sees(pattern: RegExp): boolean {
    return pattern.test(this.text.slice(this.index));
  }

  /** Moves past a match and returns it without its spaces. */
  take(pattern: RegExp): string | undefined {
    const match = pattern.exec(this.text.slice(this.index))?.[0];
    this.index += match?.length ?? 0;
    return match?.trim();
  }

  /** Returns the index of what follows the spaces. */
  skipSpaces(): number {
    this.take(/^\s*/);
    return this.index;
  }

  /** A whole number right at the cursor, if there is one. */
  digits(): number | undefined {
    const start = this.index;
    const digits = this.take(/^\d+/);
    if (digits === undefined) return undefined;
    if (!Number.isSafeInteger(Number(digits))) throw new NotationError('too-large', start);
    return Number(digits);
  }

  /** The plain number that an operator needs. */
  number(): number {
    const start = this.skipSpaces();
    const value = this.sees(/^\d+d[\d%f]/) ? undefined : this.digits();
    if (value === undefined) throw new NotationError('expected-number', start);
    return value;
  }

  signedNumber(): number {
    return this.take(/^\s*-/) ? 0 - this.number() : this.number();
  }
}
