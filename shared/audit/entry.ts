import { sameJson } from '../base/json.ts';
import { checkProof, commitmentAfter, hashLink } from '../dice/proof.ts';
import type { LogEntry } from '../table/journal.ts';
import { isKnownEvent } from '../text/lines.ts';
import { addsUp, throwsOf } from './throws.ts';

export type Flaw =
  | 'broken-link'
  | 'wrong-face'
  | 'other-face'
  | 'wrong-total'
  | 'no-proof'
  | 'wrong-nonce'
  | 'missing-roll'
  | 'withheld-roll'
  | 'unexpected-import';

/** The commitment that an entry needs, and the one that it leaves. */
interface Step {
  from: string;
  to: string;
}

/** As long as one of the server's chains. Hashing cannot reach from one of those into another. */
const longestCut = 64;

/** What one entry says of itself, before its neighbours are consulted. */
export interface EntryCheck {
  flaw?: Flaw;
  step?: Step;
  /** The step is an import's, from the end of one chain to the start of another. */
  imported?: true;
  /** It holds an event that this version does not know, so the faces shown could not be compared with the proof. */
  unchecked?: true;
}

/** A "fresh" chain that hashes down to the old one is the old one, with the rolls in between cut out. */
function leadsBack({ from, to }: Step): boolean {
  for (let link = to, hashed = 0; hashed <= longestCut; link = hashLink(link), hashed += 1) {
    if (link === from) return true;
  }
  return false;
}

function readImport({ events, proof }: LogEntry): EntryCheck | undefined {
  const [event] = events.filter(({ type }) => type === 'tableImported');
  if (event?.type !== 'tableImported') return undefined;
  const step = { from: String(event.facts?.previous), to: String(event.facts?.commitment) };
  const honest = !proof && events.length === 1 && !leadsBack(step);
  return honest ? { step, imported: true } : { step, imported: true, flaw: 'unexpected-import' };
}

function readRoll({ events, proof }: LogEntry): EntryCheck {
  const throws = events.flatMap(throwsOf);
  const shown = throws.flatMap(({ dice, secret }) => (secret ? [] : dice));
  if (!proof) return shown.length > 0 ? { flaw: 'no-proof' } : {};

  const step = { from: hashLink(proof.link), to: commitmentAfter(proof) };
  const flaw = checkProof(step.from, proof);
  if (flaw) return { step, flaw };
  if (!events.every(isKnownEvent)) return { step, unchecked: true };
  // Whatever concerns a hidden fighter reveals it or rolls in secret, so no viewer is ever spared a public die.
  if (throws.length === 0) return { step, flaw: 'withheld-roll' };
  if (!sameJson(shown, proof.dice)) return { step, flaw: 'other-face' };
  return events.every(addsUp) ? { step } : { step, flaw: 'wrong-total' };
}

function read(entry: LogEntry): EntryCheck {
  try {
    return readImport(entry) ?? readRoll(entry);
  } catch {
    // Entries come from the network and from files. One that cannot be read proves nothing.
    return { flaw: 'no-proof' };
  }
}

const checks = new WeakMap<LogEntry, EntryCheck>();

/** Each entry is hashed once, however often the log around it is audited. */
export function checkEntry(entry: LogEntry): EntryCheck {
  const check = checks.get(entry) ?? read(entry);
  checks.set(entry, check);
  return check;
}
