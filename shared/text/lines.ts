// A sentence for each event. An event without one does not compile.
import type { TextKey, Under } from '../base/keys.ts';
import type { SheetLine } from '../encounter/events.ts';
import type { Label } from '../encounter/model.ts';
import type { Events, EventType, TableEvent } from '../table/events.ts';
import { type Line, naming, row } from './line.ts';
import {
  capitalised,
  checkText,
  conditionEffects,
  conditionEnd,
  durationText,
  labelText,
  listText,
  modifierSpans,
  personText,
  rollSpans,
  sheetLineText,
  thingText,
} from './phrases.ts';
import { attackLine, deedLine, defenceLine, freeRollLine, testLine, verdictLine } from './roll-lines.ts';
import { saidLine } from './said-line.ts';
import type { Span, Translator, Values } from './translator.ts';

type Title = Under<'event'>;

/** The line under `event.<title>`, with the names, facts and text that the event carries. */
function titled(t: Translator, event: TableEvent, title: Title, values: Values = {}, details: Span[][] = []): Line {
  const subject = 'who' in event ? event.who : undefined;
  return {
    title: t.spans(`event.${title}`, {
      who: subject?.name,
      target: 'target' in event ? event.target?.name : undefined,
      person: personText(t, 'person' in event ? event.person : undefined),
      byGm: 'byGm' in event,
      ...('facts' in event && event.facts),
      ...values,
    }),
    quote: 'text' in event ? event.text : undefined,
    details,
    side: subject?.side,
  };
}

/** The same, for an event whose title is under its own type. */
const say = (t: Translator, event: TableEvent & { type: Title }, values?: Values, details?: Span[][]): Line =>
  titled(t, event, event.type, values, details);

const editRow = (t: Translator, key: TextKey, lines: SheetLine[] = []): Span[][] =>
  row(lines.length > 0 && t(key, { lines: lines.map((line) => sheetLineText(t, line)).join(', ') }));

const about = (t: Translator, term: Label, line: Line): Line => ({
  ...line,
  title: naming(line.title, labelText(t, term), term),
});

function healthTitle({ worse, change }: Events['healthChanged']): Title {
  if (change === undefined) return worse ? 'worsened' : 'improved';
  return change === 0 ? 'unchanged' : worse ? 'harmed' : 'healed';
}

const sentences: { [T in EventType]: (t: Translator, event: Events[T]) => Line } = {
  attacked: attackLine,
  defended: defenceLine,
  judged: verdictLine,
  narrated: (t, event) => titled(t, event, `narrated.${event.part}`),
  retargeted: (t, event) =>
    say(
      t,
      event,
      {},
      event.change ? [[...modifierSpans(t, [event.change]).slice(1), { text: ` → ${event.total}` }]] : [],
    ),
  attackDropped: say,
  attackGranted: say,
  tested: testLine,
  acted: deedLine,
  walked: (t, event) => say(t, event, { metres: event.metres }),
  doorUsed: (t, event) => say(t, event, { open: event.open }),
  placed: (t, event) => say(t, event, { chosen: event.chosen }),

  fightStarted: (t, event) => ({ ...say(t, event, {}, row(event.mode && t(`mode.${event.mode}`))), heading: true }),
  fightEnded(t, event) {
    const names = event.winners.map(({ name }) => name);
    const winners = listText(t, names);
    const details = row(t('detail.rounds', { rounds: event.rounds }));
    const line = titled(t, event, winners ? 'fightEnded' : 'fightStopped', { winners }, details);
    return { ...line, side: event.winner ?? undefined };
  },
  roundBegan: (t, event) => ({ ...say(t, event, { round: event.round }), heading: true }),
  initiativeRolled(t, event) {
    const { roll, tieBreak, squad } = event;
    return say(t, event, { total: roll.total, tieBreak, squad }, [rollSpans(t, roll)]);
  },
  ordered: (t, event) => say(t, event, {}, row(event.order.map(({ name }) => name).join(' → '))),
  delayed: say,
  skipped: say,
  turnGiven: say,
  timedOut: say,

  healthChanged(t, event) {
    const { change = 0 } = event;
    const details = (event.parts ?? []).flatMap((part) => {
      const cause = capitalised(labelText(t, part));
      const text = t(part.value < 0 ? 'detail.heals' : 'detail.harms', { cause, amount: Math.abs(part.value) });
      return [naming([{ text }], cause, part)];
    });
    return titled(t, event, healthTitle(event), { amount: Math.abs(change) }, details);
  },
  conditionAdded(t, event) {
    const { condition, anchor = event.who } = event;
    const details = row(...conditionEffects(t, condition), conditionEnd(t, condition, anchor.name));
    return about(t, condition, say(t, event, { condition: labelText(t, condition) }, details));
  },
  conditionEnded: (t, event) => about(t, event.condition, say(t, event, { condition: labelText(t, event.condition) })),
  overruled(t, event) {
    const { what, from = '–', to } = event;
    return say(t, event, { what: labelText(t, what) }, row(to !== undefined && `${from} → ${to}`));
  },
  wentDown: say,
  stoodUp: say,
  putOut: say,
  broughtBack: say,

  sheetEdited: (t, event) =>
    say(t, event, {}, [...editRow(t, 'detail.before', event.before), ...editRow(t, 'detail.after', event.after)]),
  fighterAdded: (t, event) => titled(t, event, event.bench ? 'leftBench' : event.type),
  fighterRemoved: (t, event) => titled(t, event, event.bench ? 'benched' : event.type),
  fighterAssigned: say,
  fighterReleased: say,
  fighterHidden: say,
  fighterRevealed: say,
  fighterVeiled: say,
  fighterUnveiled: say,

  said: saidLine,
  rolled: freeRollLine,
  rolledBlind: say,
  testAsked(t, event) {
    const { check, difficulty } = event;
    const details = row(difficulty !== undefined && t('detail.difficulty', { difficulty }));
    return say(t, event, { check: checkText(t, check) }, details);
  },
  contestDecided: (t, event) =>
    say(
      t,
      event,
      {},
      row(
        t('detail.versus', { attack: event.won, defence: event.lost }),
        event.won === event.lost && t('detail.contestTie'),
      ),
    ),
  testCancelled: say,
  revealed(t, { event }) {
    const line = strictLineFor(t, event);
    return { ...line, details: [...line.details, ...row(t('detail.revealed'))] };
  },

  sceneSet: (t, event) => say(t, event, { title: event.title, amended: event.amended }),
  sceneEnded: say,
  given(t, event) {
    const things =
      listText(
        t,
        event.things.map((each) => thingText(t, each)),
      ) || t('detail.something');
    const title = !event.giver ? 'received' : event.looted ? 'looted' : 'given';
    return titled(t, event, title, { giver: event.giver?.name, things });
  },

  undone: say,
  redone: say,
  paused: (t, event) => titled(t, event, event.facts?.missed ? 'deserted' : event.type),
  unpaused: say,
  fightResumed: say,
  fightCleared: say,
  computerSet: (t, event) => say(t, event, { level: event.level ?? 'off' }),
  computerStopped: say,
  forfeited: say,
  verdictLapsed: say,
  resultConfirmed: say,
  resultContested: say,
  resultFinal: say,
  resultCorrected: say,
  duelCalledOff: say,
  mapChanged: (t, event) => say(t, event, {}, row(String(event.facts?.name ?? ''))),

  tableCreated: say,
  tableImported: say,
  tableRenamed: say,
  settingChanged(t, event) {
    const { setting, value } = event.facts ?? {};
    const key = `setting.${setting}`;
    if (typeof value === 'string') return say(t, event, { setting: t.lookUp(key), value: t.lookUp(`${key}.${value}`) });
    const shown =
      typeof value === 'number' && (value > 0 || setting === 'computerDelay')
        ? durationText(t, value)
        : t(value ? 'setting.on' : 'setting.off');
    return say(t, event, { setting: t.lookUp(key), value: shown });
  },
  optionChanged(t, event) {
    const key = `option.${event.facts?.option}`;
    return say(t, event, { option: t.lookUp(key), value: t.lookUp(`${key}.${event.facts?.value}`) });
  },
  joined: say,
  renamed: say,
  seatRemoved: say,
  roleChanged: say,
};

/** False for an event from a server that is newer than this code. */
export const isKnownEvent = ({ type }: { type: string }): boolean => Object.hasOwn(sentences, type);

/** Throws for an event, or a term in one, that this version has no words for. */
export function strictLineFor<T extends EventType>(t: Translator, event: Events[T] & { type: T }): Line {
  if (!isKnownEvent(event)) throw new Error(`No sentence for ${event.type}`);
  const line = sentences[event.type](t, event);
  return 'formatted' in event ? { ...line, formatted: true } : line;
}

/** Says an event in the reader's language. One that this version cannot word gets a plain line that says so. */
export function lineFor(t: Translator, event: TableEvent): Line {
  try {
    const line = strictLineFor(t, event);
    return event.byComputer
      ? { ...line, details: [...line.details, ...row(t('detail.byComputer', { type: event.type }))] }
      : line;
  } catch {
    return { title: t.spans('event.unknown'), details: [] };
  }
}
