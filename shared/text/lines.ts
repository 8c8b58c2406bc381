import type { Facts, SheetLine } from '../encounter/events.ts';
import type { Label } from '../encounter/model.ts';
import type { TableEvent } from '../table/events.ts';
import { type Line, naming, row } from './line.ts';
import {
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
} from './phrases.ts';
import { attackLine, deedLine, defenceLine, freeRollLine, testLine, verdictLine } from './roll-lines.ts';
import type { Span, Translator, Values } from './translator.ts';

function settingValues(t: Translator, { setting, value }: Facts = {}): Values {
  const shown =
    typeof value === 'number' && value > 0 ? durationText(t, value) : t(value ? 'setting.on' : 'setting.off');
  return { setting: t(`setting.${setting}`), value: shown };
}

const editRow = (t: Translator, key: string, lines: SheetLine[] = []): Span[][] =>
  row(lines.length > 0 && t(key, { lines: lines.map((line) => sheetLineText(t, line)).join(', ') }));

const about = (t: Translator, term: Label, line: Line): Line => ({
  ...line,
  title: naming(line.title, labelText(t, term), term),
});

function healthKey(worse: boolean, change: number | undefined): string {
  if (change === undefined) return worse ? 'worsened' : 'improved';
  return change === 0 ? 'unchanged' : worse ? 'harmed' : 'healed';
}

/** Says an event in the reader's language. Every viewer reads the same log through this. */
export function lineFor(t: Translator, event: TableEvent): Line {
  const subject = 'who' in event ? event.who : undefined;
  const say = (values: Values = {}, details: Span[][] = [], key: string = event.type): Line => ({
    title: t.spans(`event.${key}`, {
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
  });

  switch (event.type) {
    case 'attacked':
      return attackLine(t, event);
    case 'defended':
      return defenceLine(t, event);
    case 'judged':
      return verdictLine(t, event);
    case 'tested':
      return testLine(t, event);
    case 'acted':
      return deedLine(t, event);
    case 'rolled':
      return freeRollLine(t, event);
    case 'revealed': {
      const line = lineFor(t, event.event);
      return { ...line, details: [...line.details, ...row(t('detail.revealed'))] };
    }
    case 'said': {
      const to =
        event.to &&
        listText(
          t,
          event.to.map(({ name }) => personText(t, name)),
        );
      return say(
        { person: personText(t, event.by.name), to: to || t('person.gm') },
        [],
        event.to ? 'whispered' : 'said',
      );
    }
    case 'narrated':
      return say({}, [], `narrated.${event.part}`);
    case 'retargeted':
      return say(
        {},
        event.change ? [[...modifierSpans(t, [event.change]).slice(1), { text: ` → ${event.total}` }]] : [],
      );
    case 'testAsked': {
      const { difficulty } = event;
      return say(
        { check: checkText(t, event.check) },
        row(difficulty !== undefined && t('detail.difficulty', { difficulty })),
      );
    }
    case 'initiativeRolled':
      return say({ total: event.roll.total, tieBreak: event.tieBreak, squad: event.squad }, [rollSpans(t, event.roll)]);
    case 'ordered':
      return say({}, row(event.order.map(({ name }) => name).join(' → ')));
    case 'fightStarted':
      return { ...say({}, row(event.mode && t(`mode.${event.mode}`))), heading: true };
    case 'roundBegan':
      return { ...say({ round: event.round }), heading: true };
    case 'fightEnded': {
      const winners = listText(
        t,
        event.winners.map(({ name }) => name),
      );
      const line = say(
        { winners },
        row(t('detail.rounds', { rounds: event.rounds })),
        winners ? 'fightEnded' : 'fightStopped',
      );
      return { ...line, side: event.winner ?? undefined };
    }
    case 'healthChanged': {
      const { worse, change } = event;
      // Parts are stored as damage. Under "recovers", they read as healing.
      const parts = (change ?? 0) < 0 ? event.parts?.map((part) => ({ ...part, value: 0 - part.value })) : event.parts;
      return say(
        { amount: Math.abs(change ?? 0) },
        parts ? [modifierSpans(t, parts).slice(1)] : [],
        healthKey(worse, change),
      );
    }
    case 'conditionAdded': {
      const { condition, anchor = event.who } = event;
      const details = row(...conditionEffects(t, condition), conditionEnd(t, condition, anchor.name));
      return about(t, condition, say({ condition: labelText(t, condition) }, details));
    }
    case 'conditionEnded':
      return about(t, event.condition, say({ condition: labelText(t, event.condition) }));
    case 'sheetEdited':
      return say({}, [...editRow(t, 'detail.before', event.before), ...editRow(t, 'detail.after', event.after)]);
    case 'overruled':
      return say(
        { what: labelText(t, event.what) },
        row(event.to !== undefined && `${event.from ?? '–'} → ${event.to}`),
      );
    case 'settingChanged':
      return say(settingValues(t, event.facts));
    case 'optionChanged': {
      const key = `option.${event.facts?.option}`;
      return say({ option: t(key), value: t(`${key}.${event.facts?.value}`) });
    }
    default:
      return say();
  }
}
