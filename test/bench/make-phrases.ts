// Prints the phrases for a new version of the compact form: `npx tsx test/bench/make-phrases.ts`.
// They are the commonest runs of field names, punctuation and the rules' own words. No name, id or number is in any.
import { shortCodes } from '#shared/protocol/codec.ts';
import { sampleUpdates } from '../support/updates.ts';

const [mostPhrases, longestPhrase, leastUses] = [420, 80, 12];

/** The values of these fields are people's own, as is whatever is not a plain word. */
const free =
  /"(?:(?:name|text|side|winner|aim|expression|occupation|species|class|skill|link|nonce)":"|item:)([^"]*)"/g;
const unit = /\0|[a-zA-Z][\w-]*|\d+|[^]/g;
const isLiteral = (text: string) => !/^([a-zA-Z][a-zA-Z-]*|["[\]{}:,])$/.test(text);

const runs = new Map<string, number>();
for (const json of (await sampleUpdates(1, 6)).map((update) => JSON.stringify(update))) {
  const units = json.replace(free, (all, value) => `${all.slice(0, -value.length - 1)}\0"`).match(unit) ?? [];
  for (const run of units
    .map((each) => (isLiteral(each) ? '\0' : each))
    .join(' ')
    .split('\0')) {
    runs.set(run.trim(), (runs.get(run.trim()) ?? 0) + 1);
  }
}

// Byte-pair encoding: the commonest two neighbours become one, again and again, for as long as the list has room.
const corpus = [...runs].map(([run, count]) => ({ parts: run.split(' ').filter(Boolean), count }));
function tally(of: (parts: string[]) => string[]) {
  const counts = new Map<string, number>();
  for (const { parts, count } of corpus)
    for (const each of of(parts)) counts.set(each, (counts.get(each) ?? 0) + count);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
const chosen = new Set<string>();
while (chosen.size < mostPhrases) {
  const pairs = tally((parts) => parts.slice(1).map((part, index) => `${parts[index]} ${part}`));
  const [pair, count] = pairs.find(([each]) => each.length <= longestPhrase) ?? ['', 0];
  if (count < leastUses) break;
  for (const { parts } of corpus) {
    for (let at = 1; at < parts.length; at += 1) {
      if (`${parts[at - 1]} ${parts[at]}` === pair) parts.splice(at - 1, 2, pair.replace(' ', ''));
    }
  }
  // The pieces of a longer phrase stay, for the fights that were not in the sample.
  chosen.add(pair.replace(' ', ''));
}

// A lone quote would be escaped on the wire, so it always has a short code.
const inUse = tally((parts) => parts).flatMap(([part, count]) => (count >= leastUses && part.length > 2 ? part : []));
console.log(`// Made by test/bench/make-phrases.ts. The first ${shortCodes.length} are the commonest.`);
console.log(`export default ${JSON.stringify([...new Set(['"', ...inUse, ...chosen])])};`);
