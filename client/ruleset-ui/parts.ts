import type { Component } from 'svelte';
import type { SheetLine } from '#shared/encounter/events.ts';
import type { Fighter, Modifier, Prompt, Rules, Turn } from '#shared/encounter/model.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import type { Texts } from '#client/text/locale.svelte.ts';
import type { Guide } from './guide.ts';
import type { House } from '#shared/house/house.ts';

/**
 * A rule set's own parts of the screen. They are written as methods so that a rule set may take its own
 * types where the rest of the client passes the general ones, as with `Ruleset`.
 */
type Part<Props extends object> = { part(...mounting: Parameters<Component<Props>>): object }['part'];

export interface SheetEditorProps<R extends Rules = Rules> {
  /** Read once. */
  initial: R['sheet'];
  house: House<R['entry']>;
  /** The sheet as typed, which the schema may still refuse. */
  onchange(sheet: R['sheet']): void;
}

/** A roll of the rule set's die that a sheet gives. */
export interface SheetRoll {
  label: string;
  modifiers: Modifier[];
}

export interface Builder<R extends Rules = Rules> {
  Editor: Part<SheetEditorProps<R>>;
  texts: Texts[];
  /** The sheet that a new fighter starts from. */
  blankSheet(house: House<R['entry']>): R['sheet'];
  rolls(sheet: R['sheet']): SheetRoll[];
}

export interface EntryFieldsProps<R extends Rules = Rules> {
  /** Read once. */
  initial: R['entry'];
  house: House<R['entry']>;
  /** The entry as typed. Its name and note are edited elsewhere. */
  onchange(entry: R['entry']): void;
}

/** The forms for a rule set's own kinds of house content. */
export interface HouseForms<R extends Rules = Rules> {
  Fields: Part<EntryFieldsProps<R>>;
  texts: Texts[];
  blankEntry(kind: R['entry']['kind']): R['entry'];
}

export interface CheckPickerProps<R extends Rules = Rules> {
  /** Whose skills and attributes to offer. */
  fighters: Fighter<R>[];
  check: R['check'];
  onchange(check: R['check']): void;
}

/** The controls that answer one of the rule set's prompts. */
export type AnswerPart<R extends Rules = Rules> = Part<{ prompt: Prompt<R> }>;

export interface RulesetUi<R extends Rules = Rules> {
  /** A table's page takes them from here and not from the registry, which would bring every rule set. */
  rules: Ruleset<R>;
  /** What is left of the turn, shown to everyone. */
  Budget?: Part<{ turn: Turn<R> }>;
  defaultCheck: R['check'];
  /** Finishes "Waiting for Kael: …". */
  turnSummary(turn: Turn<R>, fighter: Fighter<R> | undefined): string;
  /** The test that a line of the sheet stands for. It is `open` while the player has more to choose. */
  checkOf(line: SheetLine, sheet: R['sheet']): { check: R['check']; open?: boolean } | undefined;
  /** Starts a worker that calls `answerQuestions`. */
  startEstimating(): Worker;
  loadCheckPicker(): Promise<{ default: Part<CheckPickerProps<R>> }>;
  /** The dialogs that `Answer` opens on demand, for fetching them ahead. */
  loadTurnDialogs?(): Promise<unknown>;
  /** The controls of a turn on a map. `Answer` mounts them; this is for fetching them ahead. */
  loadMapTurn(): Promise<unknown>;
  loadBuilder(): Promise<{ builder: Builder<R> }>;
  loadHouseForms(): Promise<{ forms: HouseForms<R> }>;
  loadGuide(): Promise<{ guide: Guide<R> }>;
}
