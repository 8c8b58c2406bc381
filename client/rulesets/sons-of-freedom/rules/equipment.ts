import type { Under } from '#shared/base/keys.ts';
import { type ImplantId, implantIds, implants } from '#shared/rulesets/sons-of-freedom/implants.ts';
import { type WeaponKind, weaponKinds, weapons } from '#shared/rulesets/sons-of-freedom/weapons.ts';
import { capitalised } from '#shared/text/phrases.ts';
import type { Topic, Writer } from '#client/ruleset-ui/guide.ts';
import type { PageKey, PageTranslator } from '#client/text/keys.ts';
import { implantEffects, weaponEffects } from './effects.ts';

type Key = Under<'d6.rules', PageKey>;

/** The texts of our rulings on each. */
const rulings: Partial<Record<WeaponKind | ImplantId, Key>> = {
  knife: 'knife.thrown',
  firearm: 'range.ifHit',
  shock: 'shock.weapon',
  grenade: 'grenade.spent',
  missile: 'missile.count',
  'super-jump': 'super-jump.either',
  bulletproof: 'bulletproof.rest',
  'self-repair': 'self-repair.when',
  reflexes: 'reflexes.when',
};

function topicOf(t: PageTranslator, { ruling }: Writer<Key>, id: WeaponKind | ImplantId, effects: string[]): Topic {
  const key = rulings[id];
  return {
    title: capitalised(t(`term.${id}`)),
    terms: [id],
    statements: [{ mark: 'book', text: effects.join(' ') }, ...(key ? [ruling(key)] : [])],
  };
}

/** The book never says that a weapon is spent, so that is left to the ruling. */
export const weaponTopics = (t: PageTranslator, pen: Writer<Key>): Topic[] =>
  (['fist', 'kick', ...weaponKinds] as const)
    .filter((kind) => kind !== 'custom')
    .map((kind) => topicOf(t, pen, kind, weaponEffects(t, { ...weapons[kind], spent: false })));

export const implantTopics = (t: PageTranslator, pen: Writer<Key>): Topic[] =>
  implantIds.map((id) => {
    const region = t(`region.${implants[id].region}`);
    return topicOf(t, pen, id, [`${region}:`, ...implantEffects(t, implants[id], id)]);
  });
