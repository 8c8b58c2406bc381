import { type ImplantId, implantIds, implants } from '#shared/rulesets/sons-of-freedom/implants.ts';
import { type WeaponKind, weaponKinds, weapons } from '#shared/rulesets/sons-of-freedom/weapons.ts';
import { capitalised } from '#shared/text/phrases.ts';
import type { Translator } from '#shared/text/translator.ts';
import type { Topic, Writer } from '#client/features/rules/guide.ts';
import { implantEffects, weaponEffects } from './effects.ts';

/** The texts of our rulings on each. */
const rulings: Partial<Record<WeaponKind | ImplantId, string>> = {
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

function topicOf(t: Translator, { ruling }: Writer, id: WeaponKind | ImplantId, effects: string[]): Topic {
  const key = rulings[id];
  return {
    title: capitalised(t(`term.${id}`)),
    terms: [id],
    statements: [{ mark: 'book', text: effects.join(' ') }, ...(key ? [ruling(key)] : [])],
  };
}

/** The book never says that a weapon is spent, so that is left to the ruling. */
export const weaponTopics = (t: Translator, pen: Writer): Topic[] =>
  (['fist', 'kick', ...weaponKinds] as const)
    .filter((kind) => kind !== 'custom')
    .map((kind) => topicOf(t, pen, kind, weaponEffects(t, { ...weapons[kind], spent: false })));

export const implantTopics = (t: Translator, pen: Writer): Topic[] =>
  implantIds.map((id) => {
    const region = t(`region.${implants[id].region}`);
    return topicOf(t, pen, id, [`${region}:`, ...implantEffects(t, id)]);
  });
