// A bracket and a ranking as posts for a forum.
import type { Markup } from '../text/export/markups.ts';
import { inline, titled } from '../text/export/write.ts';
import type { Span, Translator } from '../text/translator.ts';
import type { BoutView, CharacterView, TournamentView } from './views.ts';

export const roundName = (t: Translator, { rounds }: TournamentView, round: number): string =>
  t('bracket.round', { bouts: rounds[round]?.length ?? 0, number: round + 1 });

function boutLine(t: Translator, { entrants }: TournamentView, { corners, winner, table }: BoutView): Span[] {
  const names = corners.map(
    (corner) => (typeof corner === 'number' ? entrants[corner]?.name : undefined) ?? t('bracket.open'),
  );
  const [first, second] = winner !== undefined && winner === corners[1] ? names.toReversed() : names;
  if (corners.includes('bye')) return t.spans('bracket.bye', { first });
  if (winner === undefined) return t.spans('bracket.pair', { first, second });
  return t.spans(table ? 'news.won' : 'bracket.walkover', { first, second });
}

export function bracketPost(t: Translator, markup: Markup, tournament: TournamentView): string {
  const { name, rounds, champion, cancelled } = tournament;
  const blocks = rounds.map((bouts, round) =>
    markup.block(
      inline(markup, [{ text: roundName(t, tournament, round), strong: true }]),
      undefined,
      bouts.map((bout) => inline(markup, boutLine(t, tournament, bout))),
    ),
  );
  if (champion) blocks.push(inline(markup, t.spans('news.champion', { first: champion.name, tournament: name })));
  if (cancelled) blocks.push(inline(markup, t.spans('bracket.cancelled')));
  return titled(markup, name, blocks);
}

/** `characters` start from first place. */
export function rankingPost(t: Translator, markup: Markup, community: string, characters: CharacterView[]): string {
  const lines = characters.map(({ name, owner, standing }, index) =>
    inline(markup, t.spans('ranking.line', { place: index + 1, name, owner: owner.name, ...standing })),
  );
  return titled(markup, community, [
    markup.block(inline(markup, [{ text: t('ranking.title'), strong: true }]), undefined, lines),
  ]);
}
