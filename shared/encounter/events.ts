import type { Condition, FighterId, Label, Modifier, Roll } from './model.ts';

/** A fighter as they were named when the event happened. */
export interface Who {
  id: FighterId;
  name: string;
  side: string;
}

export type Facts = Record<string, string | number | boolean>;

/** What an attack does, worked out but not yet applied. */
export interface Outcome {
  hit: boolean;
  critical?: 'attacker' | 'defender';
  /** Absent on a miss, and when the defender's numbers are veiled. */
  damage?: number;
  /** Kinds of condition that the defender gets. */
  effects?: string[];
  /** What took from, or added to, the damage. */
  soak?: Modifier[];
  /** Rolled on a hit: the attacker's damage, then the defender's save. */
  damageRoll?: Roll;
  save?: { roll: Roll; against: number; success: boolean };
}

export interface Attacked {
  type: 'attacked';
  exchange: number;
  who: Who;
  target: Who;
  weapon: Label;
  /** A catalogue term for how the attack is made. */
  manner?: string;
  aim?: string;
  text?: string;
  roll: Roll;
}

export interface Defended {
  type: 'defended';
  exchange: number;
  who: Who;
  /** The attacker. */
  target: Who;
  against: number;
  text?: string;
  /** Absent when the defender could not or would not roll. */
  roll?: Roll;
  /** Absent while a verdict is due. */
  outcome?: Outcome;
}

export interface Judged {
  type: 'judged';
  exchange: number;
  /** The defender. */
  who: Who;
  target: Who;
  ruling: 'confirm' | 'adjust' | 'void';
  outcome: Outcome;
}

export interface Narrated {
  type: 'narrated';
  exchange: number;
  who: Who;
  part: 'attack' | 'defence' | 'closing' | 'effect';
  text: string;
}

export interface Retargeted {
  type: 'retargeted';
  exchange: number;
  who: Who;
  target: Who;
  total: number;
  change?: Modifier;
}

export interface Tested {
  type: 'tested';
  who: Who;
  check: Label[];
  text?: string;
  roll: Roll;
  difficulty?: number;
  outcome?: 'success' | 'failure' | 'twist';
  critical?: true;
}

/** A deed that only its rule set knows of. Its sentence is `deed.<deed>` in that rule set's catalogue. */
export interface Acted {
  type: 'acted';
  deed: string;
  who: Who;
  target?: Who;
  exchange?: number;
  text?: string;
  rolls?: Roll[];
  facts?: Facts;
}

/** A line of a sheet, for showing it and for saying what an edit changed. */
export interface SheetLine extends Label {
  group: string;
  value?: string | number;
}

export type FightEvent =
  | Attacked
  | Defended
  | Judged
  | Narrated
  | Retargeted
  | Tested
  | Acted
  | { type: 'fightStarted'; mode?: string }
  | { type: 'fightEnded'; winner: string | null; winners: Who[]; rounds: number }
  | { type: 'roundBegan'; round: number }
  | { type: 'initiativeRolled'; who: Who; roll: Roll; tieBreak?: true; squad?: true }
  | { type: 'ordered'; order: Who[]; byGm?: true }
  /** `change` is the damage gained, or lost if negative. Veiled fighters show neither it nor its parts. */
  | { type: 'healthChanged'; who: Who; worse: boolean; change?: number; parts?: Modifier[] }
  | { type: 'conditionAdded'; who: Who; condition: Condition; anchor?: Who; byGm?: true }
  | { type: 'conditionEnded'; who: Who; condition: Label; byGm?: true }
  | { type: 'sheetEdited'; who: Who; person: string; before?: SheetLine[]; after?: SheetLine[] }
  | { type: 'overruled'; who: Who; what: Label; from?: number; to?: number; text?: string }
  | { type: 'attackDropped'; exchange: number; who: Who }
  | { type: FighterNotice; who: Who; target?: Who; person?: string; text?: string };

export const fighterNotices = [
  'fighterAdded',
  'fighterRemoved',
  'fighterAssigned',
  'fighterReleased',
  'fighterHidden',
  'fighterRevealed',
  'fighterVeiled',
  'fighterUnveiled',
  'wentDown',
  'stoodUp',
  'putOut',
  'broughtBack',
  'delayed',
  'skipped',
  'turnGiven',
  'attackGranted',
  'timedOut',
] as const;
export type FighterNotice = (typeof fighterNotices)[number];
