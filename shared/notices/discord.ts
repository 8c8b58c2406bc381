// A table's news as Discord messages. All of it comes from what a spectator gets.
import type { EventType, TableEvent } from '../table/events.ts';
import type { TableView } from '../table/views.ts';
import { type Markup, markups } from '../text/export/markups.ts';
import { block, inline } from '../text/export/write.ts';
import { listText } from '../text/phrases.ts';
import type { Translator } from '../text/translator.ts';
import type { Call } from './calls.ts';

/** A message, and the ids of the only people whom it may mention. */
export interface DiscordMessage {
  content: string;
  users: string[];
}

const longestMessage = 2_000;

export const discordMarkup: Markup = {
  ...markups.markdown,
  // A backslash does not stop a mention from being drawn as one. An invisible space does.
  escape: (text) => text.replace(/[\\`*_[\]<>~|#/]|:(?=\S)/g, '\\$&').replaceAll('@', '@\u200b'),
  underline: (text) => `__${text}__`,
  heading: (text) => `### ${text}`,
  quote: markups.whatsapp.quote,
  // Discord has no quote inside a quote.
  innerQuote: (lines) => lines,
  block: (title, quote, details) => [title, quote, ...details.map((each) => `-# ${each}`)].filter(Boolean).join('\n'),
};

/** The story of a fight. Chat, steps on the map and the table's upkeep would drown it. */
const told = new Set<EventType>([
  'fightStarted',
  'ordered',
  'roundBegan',
  'attacked',
  'retargeted',
  'attackDropped',
  'attackGranted',
  'defended',
  'judged',
  'narrated',
  'acted',
  'delayed',
  'skipped',
  'turnGiven',
  'timedOut',
  'testAsked',
  'tested',
  'contestDecided',
  'healthChanged',
  'conditionAdded',
  'overruled',
  'wentDown',
  'stoodUp',
  'putOut',
  'broughtBack',
  'fightEnded',
  'fightResumed',
  'sceneSet',
  'undone',
  'redone',
  'paused',
  'unpaused',
  'computerStopped',
  'forfeited',
  'verdictLapsed',
  'resultFinal',
  'resultCorrected',
  'duelCalledOff',
]);

/** Cuts at a space where it can, and never through an escape or a character. Each piece keeps the line's opening. */
function piecesOf(line: string): string[] {
  if (line.length <= longestMessage) return [line];
  const opening = /^(> |-# )?/.exec(line)?.[0] ?? '';
  // The spare characters are for `startLine`.
  const room = longestMessage - opening.length - 2;
  const words = line.slice(opening.length).match(/(?:\\.|\S){1,400}\s*|\s+/gu) ?? [];
  return packed(
    words.map((word) => word.replace(/\s+$/, ' ')),
    '',
    room,
  ).map((piece) => opening + discordMarkup.startLine(piece.trim()));
}

function packed(parts: string[], between: string, room: number): string[] {
  const packs: string[] = [];
  for (const part of parts) {
    const last = packs.at(-1);
    if (last === undefined || last.length + between.length + part.length > room) packs.push(part);
    else packs[packs.length - 1] = last + between + part;
  }
  return packs;
}

/** As few messages as Discord's limit allows. Each may mention only those of `users` whom it names. */
export const messagesOf = (blocks: string[], users: string[] = []): DiscordMessage[] =>
  packed(blocks.flatMap((each) => each.split('\n')).flatMap(piecesOf), '\n', longestMessage).map((content) => ({
    content,
    users: users.filter((user) => content.includes(`<@${user}>`)),
  }));

export const storyOf = (t: Translator, events: TableEvent[]): string[] =>
  events.filter(({ type }) => told.has(type)).map((event) => block(t, discordMarkup, { event, undone: false }));

export const greeting = (t: Translator, table: string): string =>
  inline(discordMarkup, t.spans('notice.linked', { table }));

/** A line for each kind of call. `userOf` gives the Discord id of a seat that is to be mentioned. */
export function awaitedLines(
  t: Translator,
  view: TableView,
  calls: Call[],
  userOf: (seat: string) => string | undefined,
  link?: string,
): string[] {
  return [...new Set(calls.map(({ kind }) => kind))].map((kind) => {
    const alike = calls.filter((call) => call.kind === kind);
    const names = listText(t, [
      ...new Set(alike.flatMap(({ fighter = '' }) => view.fight.fighters[fighter]?.name ?? [])),
    ]);
    const users = new Set(alike.flatMap(({ seats }) => seats.flatMap((seat) => userOf(seat) ?? [])));
    const deadline = alike[0]?.deadline;
    return [
      inline(discordMarkup, [{ text: '▶ ' }, ...t.spans('notice.awaits', { kind, names })]),
      [...users].map((user) => `<@${user}>`).join(' '),
      // Discord shows this in each reader's time zone.
      deadline && `${t('notice.until')} <t:${Math.floor(deadline / 1000)}:f>`,
      link && discordMarkup.link(link),
    ]
      .filter(Boolean)
      .join(' · ');
  });
}
