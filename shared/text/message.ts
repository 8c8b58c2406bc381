// The part of ICU MessageFormat that the catalogues use. A whole implementation would be a tenth of a first visit.
// `test/client/catalogues.test.ts` checks every message against one, so a text that needs more fails there.
import type { Locale } from '../base/words.ts';

export type Values = Record<string, string | number | boolean | undefined>;

/** `{name}`, `{name, kind}`, `{name, kind, style}`, or a `plural`, `selectordinal` or `select` with its branches. */
interface Argument {
  name: string;
  kind?: string;
  style?: string;
  branches: Map<string, Message>;
}

export type Message = (string | Argument | { bold: Message })[];

export interface Run {
  text: string;
  strong?: true;
}

export function parseMessage(source: string): Message {
  const tokens = source.split(/([{}#]|<\/?b>)/).filter(Boolean);
  let at = 0;

  function next(): string {
    const token = tokens[at++];
    if (token === undefined) throw new Error(`Something is left open in: ${source}`);
    return token;
  }

  function argument(): Argument {
    const [name = '', kind, style] = next()
      .split(',')
      .map((word) => word.trim());
    const branches = new Map<string, Message>();
    let label = style ?? '';
    for (let token = next(); token !== '}'; token = next()) {
      if (token === '{') branches.set(label, partsUntil('}', kind === 'select' ? undefined : name));
      else label = token.trim();
    }
    return { name, kind, style, branches };
  }

  /** In a plural's branch, `#` stands for what is `counted`. */
  function partsUntil(end?: string, counted?: string): Message {
    const parts: Message = [];
    while (end || at < tokens.length) {
      const token = next();
      if (token === end) break;
      if (token === '{') parts.push(argument());
      else if (token === '<b>') parts.push({ bold: partsUntil('</b>', counted) });
      else if (token === '#' && counted) parts.push({ name: counted, kind: 'number', branches: new Map() });
      else parts.push(token);
    }
    return parts;
  }

  return partsUntil();
}

/** Making one of `Intl`'s formats is slow, so it waits until it is needed. */
function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** What fills in messages in one language. It throws if a value is left out. Tags inside values stay text. */
export function messageWriter(locale: Locale): (message: Message, values: Values) => Run[] {
  const counts: Record<string, () => Intl.PluralRules> = {
    plural: once(() => new Intl.PluralRules(locale)),
    selectordinal: once(() => new Intl.PluralRules(locale, { type: 'ordinal' })),
  };
  const formats: Record<string, () => { format(value: number): string }> = {
    number: once(() => new Intl.NumberFormat(locale)),
    'number ::group-off': once(() => new Intl.NumberFormat(locale, { useGrouping: false })),
    'date short': once(() => new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'numeric', year: '2-digit' })),
    'time short': once(() => new Intl.DateTimeFormat(locale, { hour: 'numeric', minute: 'numeric' })),
  };

  function filledIn({ name, kind, style, branches }: Argument, values: Values): Message {
    if (!(name in values)) throw new Error(`No value for {${name}}`);
    const value = values[name];
    if (!kind) return [typeof value === 'string' || typeof value === 'number' ? String(value) : ''];
    const count = counts[kind];
    if (count || kind === 'select') {
      const branch = count
        ? (branches.get(`=${value}`) ?? branches.get(count().select(Number(value))))
        : branches.get(String(value));
      return branch ?? branches.get('other') ?? [];
    }
    const format = formats[style ? `${kind} ${style}` : kind];
    if (!format) throw new Error(`No format for {${name}, ${kind}, ${style}}`);
    return [format().format(Number(value))];
  }

  function write(message: Message, values: Values, runs: Run[] = []): Run[] {
    for (const part of message) {
      const last = runs.at(-1);
      if (typeof part === 'string') {
        if (last && !last.strong) last.text += part;
        else runs.push({ text: part });
      } else if ('bold' in part) {
        const inside = write(part.bold, values).map(({ text }) => text);
        runs.push({ text: inside.join(''), strong: true });
      } else write(filledIn(part, values), values, runs);
    }
    return runs;
  }

  return write;
}
