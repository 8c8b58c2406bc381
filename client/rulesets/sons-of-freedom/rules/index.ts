import { mostSituation } from '#shared/encounter/rolls.ts';
import * as constants from '#shared/rulesets/sons-of-freedom/constants.ts';
import { sonsOfFreedom } from '#shared/rulesets/sons-of-freedom/index.ts';
import { attributes } from '#shared/rulesets/sons-of-freedom/sheet.ts';
import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
import { effectsOf } from '#shared/rulesets/sons-of-freedom/weapons.ts';
import { type Chapter, type Guide, writer } from '#client/ruleset-ui/guide.ts';
import type { PageTranslator } from '#client/text/keys.ts';
import { entryText, implantEffects, texts, traitFacts, weaponEffects } from './effects.ts';
import { implantTopics, weaponTopics } from './equipment.ts';

function chapters(t: PageTranslator): Chapter[] {
  const { defences, blowEffects, ...numbers } = constants;
  const pen = writer(t, 'd6.rules', { ...numbers, ...traitFacts, mostSituation });
  const { book, ruling, ours, option, topic, chapter } = pen;
  const { pace, wounds, blasts } = sonsOfFreedom.houseRules;
  return [
    chapter(
      'fight',
      topic('initiative', ['initiative'], book('initiative.roll')),
      topic('turn', [], book('turn.choices'), ruling('turn.pass'), option('pace', pace)),
      topic('attack', ['attack'], book('attack.roll'), book('attack.hit'), ruling('attack.tie')),
      topic('situation', ['situation'], ours('situation.what')),
      topic('dodge', ['dodge'], book('dodge.roll')),
      topic('move', ['metres'], ours('move.what')),
      topic('cover', ['cover'], ours('cover.what')),
      topic('absorb', ['absorb', 'absorb-arms'], book('absorb.roll')),
      topic('damage', ['damage'], book('damage.down'), ruling('damage.zero')),
      topic('flee', ['flee', 'chase'], book('flee.roll'), ruling('flee.many')),
      topic('improvise', [], book('improvise.fair'), ours('improvise.how')),
      topic('mundus', [], book('mundus.what'), ours('mundus.fight')),
    ),
    chapter(
      'conditions',
      topic('critical', ['edge'], book('critical.when'), book('critical.edge'), ruling('critical.kept')),
      topic('barred', ['barred'], book('barred.what'), ruling('barred.rest')),
      topic('twice', ['two-attacks'], book('twice.what'), ruling('twice.rest')),
      topic('wound', ['wounded'], book('wound.what'), ruling('wound.when'), option('wounds', wounds)),
      topic('shock', ['shocked'], book('shock.what'), ruling('shock.both')),
    ),
    chapter(
      'sheet',
      topic('points', ['occupation'], book('points.spend'), ours('points.occupation'), ruling('points.implants')),
      ...attributes.map((id) => ({ title: t(`attribute.${id}`), terms: [id], statements: [book(id)] })),
      topic('test', ['test'], book('test.roll'), ruling('test.tie'), ruling('test.critical')),
    ),
    chapter(
      'weapons',
      ...weaponTopics(t, pen),
      topic('range', ['point-blank'], book('range.close'), ruling('range.ifHit')),
      topic('blasts', [], option('blasts', blasts)),
      topic('custom', ['custom'], ours('custom.what')),
    ),
    chapter('implants', ...implantTopics(t, pen), topic('house-implant', ['implant'], ours('house-implant.what'))),
  ];
}

export const guide: Guide<SonsOfFreedom> = {
  texts,
  chapters,
  entryText,
  limitText: (t, limit, value = 0) => t(`d6.limit.${limit}`, { value }),
  bookLimits: ['points'],
  effectsOf(t, { kind, name }, { weapons, houseImplants }) {
    const implant = kind === 'implant' && houseImplants?.find((each) => each.name === name);
    if (implant) return implantEffects(t, implant).join(' ');
    const weapon = kind === 'custom' && weapons.find((each) => each.kind === kind && (each.name || undefined) === name);
    return weapon ? weaponEffects(t, effectsOf(weapon)).join(' ') : undefined;
  },
};
