export type Operator = '+' | '-' | '*' | '/';

export interface Comparison {
  operator: '>=' | '<=' | '>' | '<' | '=';
  target: number;
}

export interface Selection {
  action: 'keep' | 'drop';
  end: 'highest' | 'lowest';
  count: number;
}

/** Dice of one kind. The modifiers apply in the order listed here, however they were written. */
export interface Pool {
  kind: 'pool';
  count: number;
  sides: number;
  fate: boolean;
  reroll?: { below: number; once: boolean };
  explodeFrom?: number;
  selection?: Selection;
  addToEach?: number;
  tally?: { operator: '>=' | '<='; target: number };
}

export type Term =
  Pool | { kind: 'number'; value: number } | { kind: 'arithmetic'; operator: Operator; left: Term; right: Term };

export interface Expression {
  /** The text without its label, trimmed. */
  source: string;
  label?: string;
  repeat: number;
  term: Term;
  comparison?: Comparison;
}

export function calculate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    // `|| 0` turns away -0, which JSON cannot hold, and 0 × ∞ in a range.
    case '*':
      return left * right || 0;
    case '/':
      return Math.floor(left / right) || 0;
  }
}

export function meets(value: number, { operator, target }: Comparison): boolean {
  if (value === target) return operator.includes('=');
  return operator.includes(value > target ? '>' : '<');
}

/** What a kept die adds to its pool's total. */
export function worth(pool: Pool, face: number): number {
  const value = (pool.fate ? face - 2 : face) + (pool.addToEach ?? 0);
  return pool.tally ? Number(meets(value, pool.tally)) : value;
}

/** The lowest face that is not rolled again. */
export const lowestFace = ({ reroll }: Pool): number => (reroll && !reroll.once ? Math.max(1, reroll.below) : 1);

export function keptCount({ selection }: Pool, rolled: number): number {
  if (!selection) return rolled;
  return selection.action === 'keep' ? selection.count : rolled - selection.count;
}

/** The dice a term draws before any explosion or re-roll. */
export function diceIn(term: Term): number {
  if (term.kind === 'arithmetic') return diceIn(term.left) + diceIn(term.right);
  return term.kind === 'pool' ? term.count : 0;
}
