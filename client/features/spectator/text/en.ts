import type { Translation } from '#shared/text/catalogue.ts';
import type portuguese from './pt-BR.ts';

export default {
  'show.live': 'Live',
  'show.round': 'Round',
  'show.initiative': 'Initiative {total}',
  'show.standing': '{standing} of {all} standing',
  'overlay.needsSpectator':
    'The overlay opens only with the spectator link, so that no secret ends up on the stream. The GM finds the link under “Invite”.',

  'closing.rounds': 'Fight over · {rounds, plural, =0 {before the first round} one {# round} other {# rounds}}',
  'closing.winner': 'Victory: {winner}',
  'closing.noWinner': 'No winner',
  'closing.dealt': 'Damage dealt',
  'closing.taken': 'Damage taken',
  'closing.criticals': 'Criticals',
  'closing.luck': 'Luck',
  'closing.luck.sums': '{rolled, number} vs {expected, number}',
  'closing.luck.hint': 'Luck: the sum of the dice rolled against their expected average.',
  'closing.undos': '{count, plural, =0 {Nothing undone} one {# undo} other {# undos}}',
  'closing.overrules': '{count, plural, =0 {No GM overrules} one {# GM overrule} other {# GM overrules}}',
  'closing.loading': 'Adding up the fight…',
} satisfies Translation<typeof portuguese>;
