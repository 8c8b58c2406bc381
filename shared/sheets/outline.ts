// Follows a post line by line: which section is open, and the entries found so far.
import { hasContact } from '../reading/signs.ts';
import { unbracketed } from '../reading/values.ts';
import { flat, fold, hasWords, isNothing, trimmed } from '../reading/words.ts';
import { doubted, type Entry, holdsRules, type Unnamed, type Vocabulary } from './entry.ts';
import { isPlaceInList, type Label } from './labels.ts';
import type { Line } from './lines.ts';
import {
  asTyped,
  fitsList,
  isForeign,
  isSomeoneElse,
  isWordOfStory,
  labelled,
  roleOf,
  type Section,
  type Setting,
  trustInStory,
} from './sections.ts';
import { type Segment, segmentsOf } from './segments.ts';

const unknown: Label = { field: 'unknown', kind: 'remark', labels: '' };

/** Where a single value ends and something else begins: `Kael | Signo: Áries`. */
const valueEnd = /(?:[|\t;](?= ?\p{L})|[•,](?=[ \p{L}]+:)|[•,|](?= ?\d+ anos)|(\d),(?= \p{L}))(?![^([]*[)\]])/u;

function lengthOfValue(text: string): number {
  const end = valueEnd.exec(text);
  return end ? end.index + (end[1]?.length ?? 0) : text.length;
}

const numberAlone = /^[+-]?\d+(?: ?\/ ?\d+| ?m| \(.*\))?$/;

export class Outline {
  readonly entries: Entry[] = [];
  #section: Section | undefined;
  /** What each open spoiler or quote goes back to. */
  readonly #outside: (Section | undefined)[] = [];
  /** The labels that this character has had. */
  #seen = new Set<string>();

  constructor(
    private readonly words: Vocabulary,
    private readonly make: (entry: Unnamed) => Entry,
  ) {}

  get #inStory(): boolean {
    return this.#section?.kind === 'story';
  }

  #add(entry: Unnamed): Entry {
    const made = this.make(entry);
    this.entries.push(made);
    return made;
  }

  #put({ line }: Setting, entry: Omit<Unnamed, 'line'>): Entry {
    const whole = { ...entry, line: line.number, ticked: line.ticked };
    const unsure = line.unsure && !entry.heading && this.words.fields[entry.field]?.kind === 'list';
    return this.#add(unsure ? doubted(whole) : whole);
  }

  #open(setting: Setting, label: Label, text: string, rest?: Partial<Section>): Entry {
    const head = this.#put(setting, { field: label.field, label: text, value: '', heading: 'empty' });
    this.#section = { ...label, head, shape: setting, ...rest };
    return head;
  }

  #member(setting: Setting, section: Section, text: string): void {
    const { field, kind, head, guessed } = section;
    const parted = labelled(text, setting.line);
    const apart = parted.label !== '' && (kind === 'remark' || (kind === 'list' && isPlaceInList(parted.label)));
    const single = kind === 'text' || kind === 'number' || kind === 'detail';
    const entry = apart ? parted : { label: '', value: text };
    const likely = guessed && kind === 'remark' ? this.words.labels.hintOf(head?.label ?? '')?.field : undefined;
    this.#put(setting, {
      field: kind === 'story' && hasContact(text) ? 'player' : field,
      ...entry,
      under: head,
      likely,
    });
    const complete = single || (kind === 'player' && !section.last && !parted.label);
    section.last = setting;
    if (complete) this.#section = section.outer;
  }

  #heading(setting: Setting, text: string, likely?: string): void {
    const hint = this.words.labels.hintOf(text);
    if (hint && !holdsRules(hint) && !likely) this.#open(setting, hint, text, { guessed: true });
    else
      this.#open(setting, unknown, text, { foreign: isForeign(text), guessed: hint?.kind === 'list' }).likely = likely;
  }

  #stray(setting: Setting, text: string): void {
    const { label, value } = labelled(text, setting.line);
    const hint = label ? this.words.labels.hintOf(label) : undefined;
    const before = this.entries.at(-1);
    const isNumber = numberAlone.test(text);
    if (isNumber && before?.field === 'unknown' && !(before.label && before.value)) {
      // An unknown label, with its number below it.
      this.entries.pop();
      this.#put(setting, { field: 'unknown', label: before.label || before.value, value });
    } else {
      const field = !hint || holdsRules(hint) ? 'unknown' : hint.kind === 'player' ? 'player' : 'remark';
      const above = isNumber && this.words.fields[before?.field ?? '']?.kind === 'number' ? before?.field : undefined;
      const likely = hint?.kind === 'list' && !isNothing(value) ? hint.field : above;
      this.#put(setting, { field, label, value, likely });
    }
    const amongDetails = label !== '' && this.words.fields[before?.field ?? '']?.within?.includes('weapons');
    const goesOn =
      this.#section?.head && (this.#inStory || this.#section.kind === 'player' || this.#section.named || amongDetails);
    if (!goesOn) this.#section = undefined;
    // What follows `Nave: Falcão` may be the ship's.
    if (!goesOn && label && isSomeoneElse(label))
      this.#section = { ...unknown, shape: setting, foreign: true, last: setting };
  }

  #unlabelled(setting: Setting, text: string): void {
    const section = this.#section;
    const role = roleOf(text, setting, section, this.words);
    const above = this.entries.at(-1);
    const isNumberBelow = section?.field === 'unknown' && !section.last && numberAlone.test(text);
    if (role === 'heading') this.#heading(setting, text);
    else if (!section || role === 'stray' || isNumberBelow) this.#stray(setting, text);
    else if (role === 'item-or-heading') this.#heading(setting, text, section.field);
    else if (role === 'subheading') this.#put(setting, { field: 'title', label: text, value: '', heading: 'empty' });
    else if (role === 'detail' && above?.field === section.field)
      Object.assign(above, { value: `${above.value} (${unbracketed(text)})`, source: undefined });
    else if (role === 'member') this.#member(setting, section, text);
    else this.#put(setting, { field: 'unknown', label: '', value: text, under: section.head, likely: section.field });
  }

  /** A label may turn out to be part of the section above. Returns whether it did. */
  #absorbs(setting: Setting, segment: Segment, section: Section): boolean {
    const { kind, field, label, value } = segment;
    const isName = field === 'name';
    const under = section.head;
    const sameRank = value === '' && setting.style === section.shape.style;
    if (section.kind === 'player' && under) {
      const own = isName
        ? !section.named && !(setting.gap && section.last)
        : kind === 'detail' || kind === 'player' || kind === 'remark';
      if (!own) return false;
      section.named ||= isName || /nome|name|jogador|player/.test(fold(label));
      if (value === '')
        this.#open(setting, { ...section, kind: 'detail' }, label, { outer: section, last: undefined, head: under });
      else this.#put(setting, { field: 'player', label, value, under });
    } else if (
      section.kind === 'list' &&
      under &&
      isName &&
      value &&
      (section.named || !section.last) &&
      this.#seen.has('name')
    ) {
      section.named = true;
      this.#put(setting, { field: section.field, label, value, under });
    } else if (section.kind === 'list' && section.named && value && !holdsRules(segment)) {
      this.#put(setting, { field: 'remark', label, value, under });
    } else if (value && holdsRules(segment) && !isName && !sameRank && this.#isElsewhere(segment, section)) {
      this.#put(setting, { field: 'unknown', label, value, under, likely: field });
    } else return false;
    section.last = setting;
    return true;
  }

  #isElsewhere({ kind, label }: Segment, { field, foreign, head }: Section): boolean {
    if (field !== 'unknown') return false;
    if (kind === 'list') return foreign === true || this.#seen.has(fold(label));
    return foreign === true && this.#seen.has('name') && (!head || isSomeoneElse(head.label));
  }

  #labelled(setting: Setting, segment: Segment): void {
    const section = this.#section;
    if (section && this.#absorbs(setting, segment, section)) return;
    const { kind, label } = segment;
    // An age just below the player's name is the player's.
    const field =
      kind === 'detail' && !setting.gap && this.entries.at(-1)?.field === 'player' ? 'player' : segment.field;
    if (field === 'name') this.#seen = new Set(['name']);
    this.#seen.add(fold(label));

    const nested =
      segment.within?.includes(section?.field ?? '') ||
      ((kind === 'list' || segment.alsoDetail) &&
        setting.bulleted &&
        section?.kind === 'list' &&
        !section.shape.bulleted);
    const outer = nested || (section?.foreign && segment.value) ? section : undefined;
    if (segment.value === '' || (kind === 'heading' && isNothing(segment.value))) {
      return void this.#open(setting, segment, label, { outer });
    }
    const runsOn = kind === 'list' || kind === 'story' || kind === 'remark';
    const end = runsOn ? Infinity : lengthOfValue(segment.value);
    const [value, rest] = [trimmed(segment.value.slice(0, end)), trimmed(segment.value.slice(end))];
    const entry = { field: kind === 'heading' ? 'unknown' : field, label, value, under: outer?.head };
    const ranOn = kind === 'text' && /^[^([]*(?:\p{L}:|\|)/u.test(value) && !segment.within;
    this.#put(setting, ranOn ? { ...entry, field: 'unknown', likely: field } : entry);
    if (rest) this.#put(setting, { field: kind === 'player' ? 'player' : 'unknown', ...labelled(rest) });
    if (outer) outer.last ??= setting;
    this.#section = outer ?? (runsOn ? { ...segment, shape: setting, last: setting } : undefined);
  }

  /** `Arma de fogo` may be an item of a list, or a heading over one. So may `Força bruta`, or `Armas especiais`. */
  #isItem({ line, next, style, bulleted }: Setting, [first]: Segment[]): boolean {
    const section = this.#section;
    if (section?.kind !== 'list' || !first || /^[^(]*:/.test(line.text)) return false;
    if (first.within) return first.value !== '' && this.words.things.exactly(line.text) !== undefined;
    if (this.words.things.leading(line.text)?.field === first.field) {
      return bulleted || style === '' || !next || this.words.labels.within(next.text)[0]?.start === 0;
    }
    return Boolean(section.anyName && section.head && bulleted && !section.shape.bulleted && first.kind !== 'number');
  }

  #read(setting: Setting): void {
    const { line } = setting;
    const open = this.#section;
    const { lead, segments } = segmentsOf(
      line,
      this.words.labels,
      open && (fitsList(setting, open) ? open : { ...open, claims: undefined }),
    );
    const [first] = segments;
    // After a blank line, `Iniciativa 2` may be one more skill or a field of its own.
    if (first && open?.head && open.last?.bulleted === line.bulleted && open.claims?.test(flat(line.text))) {
      const { label, value } = first;
      if (first.kind === 'number' && !hasWords(lead) && !value.startsWith('+'))
        return void this.#put(setting, { field: 'unknown', label, value, likely: open.field });
    }
    const prose =
      this.#inStory &&
      (hasWords(lead) ||
        (first?.value === '' && (/[.!?]$/.test(line.text) || (open && isWordOfStory(setting, open, this.words)))));
    if ((prose && this.#section?.head) || (!hasWords(lead) && this.#isItem(setting, segments))) {
      return this.#unlabelled(setting, trimmed(line.text));
    }
    if (hasWords(lead)) this.#unlabelled(setting, lead);
    for (const segment of segments) {
      const section = this.#section;
      const trust =
        section && this.#inStory
          ? trustInStory(
              { ...segment, value: asTyped(segment.value, line) },
              section,
              this.#seen.has(fold(segment.label)),
              this.words,
            )
          : 'yes';
      const { label, value } = segment;
      const wordy = segment.kind === 'number' && /^\D+ \D+ \D+$/.test(value);
      if (trust === 'yes' && wordy) this.#put(setting, { field: 'unknown', label, value });
      else if (trust === 'yes') this.#labelled(setting, segment);
      else if (trust === 'no') this.#put(setting, { field: 'story', label, value, under: section?.head });
      else this.#put(setting, { field: 'unknown', label, value, likely: segment.field });
    }
  }

  #enter(setting: Setting): void {
    const before = this.#section;
    const awaited = before?.head && !before.last ? before : undefined;
    const title = trimmed(setting.line.text);
    const isItem =
      before?.kind === 'list' && before.head && this.words.things.leading(title) && !this.words.labels.of(title);
    const asides = isItem || (before?.kind === 'list' && !awaited && !hasWords(title));
    this.#outside.push(asides ? before : undefined);
    if (isItem) this.#member(setting, before, title);
    else if (
      this.words.labels.of(title) ||
      (hasWords(title) && (!awaited || this.words.labels.hintOf(title) || isForeign(title)))
    ) {
      this.#section = undefined;
      this.#read(setting);
    } else if (!awaited) this.#section = asides ? before : this.#inStory ? before : undefined;
    const section = this.#section;
    if (section?.kind === 'story' && !section.guessed && (section !== before || awaited))
      this.#section = { ...section, sealed: true };
  }

  /** Blank lines and rulers are part of a story. */
  blank({ plain }: Line): void {
    const last = this.entries.at(-1);
    if (last?.source !== undefined && this.#inStory && !last.heading) last.source += `\n${plain}`;
  }

  line(setting: Setting): void {
    const { line } = setting;
    const section = this.#section;
    const first = this.entries.length;
    if (section?.foreign && section.last && setting.gap && !section.head) this.#section = undefined;
    if (line.edge === 'close') return void (this.#section = this.#outside.pop());
    if (section?.sealed) {
      if (line.edge) this.#outside.push(section);
      if (line.plain)
        this.#put(setting, { field: 'story', label: '', value: line.plain, under: section.head, source: line.plain });
      return;
    }
    if (line.edge) this.#enter(setting);
    else if (hasWords(line.text)) this.#read(setting);
    const [only, ...more] = this.entries.slice(first);
    if (only && more.length === 0) only.source = line.plain;
    if (only?.field === 'story' && more.length === 0) return;
    for (const value of line.disowned) this.#put(setting, { field: 'disowned', label: '', value });
    // A label whose options are all unticked has its answer.
    if (line.disowned.length > 0 && this.#section?.kind === 'list') this.#section.last ??= setting;
  }

  /** Labels in a grid are not looked for in a story, unless they are those of numbers. */
  takes(entries: Unnamed[]): boolean {
    const section = this.#section;
    const isNumber = ({ field }: Unnamed): boolean => this.words.fields[field]?.kind === 'number';
    if (section?.sealed || (this.#inStory && !entries.some(isNumber))) return false;
    const inList = section?.kind === 'list' && this.#seen.has('name');
    for (const entry of entries)
      this.#add(inList && entry.field === 'name' ? { ...entry, field: section.field } : entry);
    this.#section = undefined;
    return true;
  }

  get sealed(): boolean {
    return this.#section?.sealed === true;
  }
}
