// The letters that an entry calls for. They are written in its commit.
import { type Call, callsIn, newCalls } from '#shared/notices/calls.ts';
import { awaitedLines, greeting, messagesOf, storyOf } from '#shared/notices/discord.ts';
import type { Translators } from '#shared/notices/translators.ts';
import type { PushNotice } from '#shared/protocol/alerts.ts';
import { type Entry, entryFor } from '#shared/table/journal.ts';
import type { SeatId, TableState } from '#shared/table/state.ts';
import { type ViewKind, type TableView, viewOf } from '#shared/table/views.ts';
import type { Config } from '../config.ts';
import { discordLetter } from '../outbox/discord.ts';
import { type Channel, type Contact, type Device, ofKind } from '../store/contacts.ts';
import { type Letter, type Mail, triedFor } from '../store/outbox.ts';

/** A reminder comes when a quarter of the time is left, but no earlier than this. */
const longestWarning = 6 * 3_600_000;

export interface Sending {
  table: string;
  contacts: Contact[];
  translators: Translators;
  config: Config;
  now: number;
}

/** A table's state, with each view built once and only if it is needed. */
class Moment {
  readonly #views: Partial<Record<ViewKind, TableView>> = {};

  constructor(readonly state: TableState) {}

  view(audience: ViewKind): TableView {
    return (this.#views[audience] ??= viewOf(this.state, audience));
  }

  callsFor(seat: SeatId): Call[] {
    const view = this.view(this.state.seats[seat]?.role === 'gm' ? 'gm' : 'public');
    return callsIn(view).filter(({ seats }) => seats.includes(seat));
  }
}

const firstDeadline = (calls: Call[]): number => Math.min(...calls.map(({ deadline = Infinity }) => deadline));

/** It names no fighter: anyone may read a locked screen. */
function noticeFor(
  { table, translators }: Sending,
  { locale, holder }: Contact<Device>,
  { name }: TableState,
  kind: Call['kind'] | 'deadline',
  at: number,
): PushNotice {
  const t = translators[locale];
  const deadline = Number.isFinite(at) ? { at, until: t('notice.until') } : undefined;
  return { title: t(`notice.${kind}`), body: name, path: `/t/${table}`, seat: holder, deadline, locale };
}

function reminders(sending: Sending, device: Contact<Device>, moment: Moment): Letter[] {
  const deadline = firstDeadline(moment.callsFor(device.holder));
  const dueAt = deadline - Math.min(longestWarning, moment.state.settings.timer * 250);
  if (!Number.isFinite(dueAt) || dueAt < sending.now) return [];
  const body = { ...noticeFor(sending, device, moment.state, 'deadline', deadline), remindAt: dueAt };
  return [{ service: 'push', contact: device.id, topic: 'reminder', dueAt, expiresAt: deadline, body }];
}

/** What an undo brings back has been told before. */
const takesBack = ({ events }: Entry): boolean =>
  events.some(({ event }) => event.type === 'undone' || event.type === 'redone');

function pushMail(sending: Sending, device: Contact<Device>, entry: Entry, before: Moment, after: Moment): Mail {
  const { id: contact, holder } = device;
  const [was, calls] = [before.callsFor(holder), after.callsFor(holder)];
  const [fresh] = entry.seat === holder || takesBack(entry) ? [] : newCalls(was, calls);
  const isOver = was.length > 0 && (calls.length === 0 || entry.seat === holder);
  const mail: Mail = { withdrawn: fresh || isOver ? [{ contact, topic: 'call' }] : [], letters: [] };
  if (fresh) {
    const body = noticeFor(sending, device, after.state, fresh.kind, firstDeadline(calls));
    mail.letters.push({
      service: 'push',
      contact,
      topic: 'call',
      dueAt: entry.at,
      expiresAt: entry.at + triedFor,
      body,
    });
  }
  // Letters go in order, so a reminder that stayed would hold the new call back.
  if (fresh || firstDeadline(was) !== firstDeadline(calls)) {
    mail.withdrawn.push({ contact, topic: 'reminder' });
    mail.letters.push(...reminders(sending, device, after));
  }
  return mail;
}

/** `opening` is followed by whose move it is. Only the seats that `mentions` are mentioned. */
function discordLetters(
  { table, contacts, translators, config, now }: Sending,
  channel: Contact<Channel>,
  opening: string[],
  view: TableView,
  calls: Call[],
  mentions: (seat: SeatId) => boolean,
): Letter[] {
  const people = ofKind(contacts, 'mention').filter(({ holder }) => mentions(holder));
  const userOf = (seat: SeatId): string | undefined => people.find(({ holder }) => holder === seat)?.user;
  const origin = config.publicUrl ?? channel.origin;
  // No key: each player's own browser has theirs.
  const awaited = awaitedLines(translators[channel.locale], view, calls, userOf, origin && `${origin}/t/${table}`);
  const users = [...new Set(people.map(({ user }) => user))];
  return messagesOf([...opening, ...awaited], users).map((body) => discordLetter(channel.id, body, now));
}

function discordMail(sending: Sending, channel: Contact<Channel>, entry: Entry, before: Moment, after: Moment): Mail {
  const story = storyOf(sending.translators[channel.locale], entryFor({ role: 'spectator' }, entry).events);
  const view = after.view('public');
  const calls = newCalls(callsIn(before.view('public')), callsIn(view));
  const mentions = (seat: SeatId): boolean => seat !== entry.seat && !takesBack(entry);
  return { withdrawn: [], letters: discordLetters(sending, channel, story, view, calls, mentions) };
}

/** Undefined if the entry is news to nobody who is away. */
export function mailFor(sending: Sending, entry: Entry, was: TableState, state: TableState): Mail | undefined {
  if (sending.contacts.length === 0 || !sending.config.outbound) return undefined;
  const [before, after] = [new Moment(was), new Moment(state)];
  const parts = sending.contacts.flatMap((contact) => {
    if (contact.kind === 'push') return pushMail(sending, contact, entry, before, after);
    return contact.kind === 'discord' && contact.url ? discordMail(sending, contact, entry, before, after) : [];
  });
  const mail = {
    withdrawn: parts.flatMap(({ withdrawn }) => withdrawn),
    letters: parts.flatMap(({ letters }) => letters),
  };
  return mail.withdrawn.length + mail.letters.length > 0 ? mail : undefined;
}

/** What a new contact is sent: a channel hears that it works, and a device is reminded of a deadline under way. */
export function firstMail(sending: Sending, contact: Contact, state: TableState): Mail {
  const moment = new Moment(state);
  if (contact.kind === 'push') return { withdrawn: [], letters: reminders(sending, contact, moment) };
  if (contact.kind !== 'discord') return { withdrawn: [], letters: [] };
  const view = moment.view('public');
  const opening = [greeting(sending.translators[contact.locale], state.name)];
  return { withdrawn: [], letters: discordLetters(sending, contact, opening, view, callsIn(view), () => false) };
}
