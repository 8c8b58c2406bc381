import type { Say } from '../../../base/words.ts';
import { phrasesOf, vocabulary } from '../../../reading/words.ts';
import type { ImplantId } from '../implants.ts';

/** The Portuguese name, the English one, then other spellings. */
export const implantNames: Record<ImplantId, string> = {
  infrared: 'visão infravermelha, infrared vision, infravermelho, infravermelha, visão infravermelho, infrared',
  'enhanced-vision': 'visão melhorada, enhanced vision, melhorada, visão aprimorada, improved vision',
  recorder: 'registro, recorder, gravador, recording, record',
  'arm-strength': 'super força (braços), super strength (arms)',
  'steel-arms': 'proteção de aço, steel arms, braços de aço, steel protection, steel plating, steel guard',
  'arm-mount': 'acoplagem, arm mount, acoplamento, mount, coupling',
  'leg-strength': 'super força (pernas), super strength (legs)',
  'super-jump': 'super salto, super jump, super pulo',
  'super-speed': 'super velocidade, super speed',
  bulletproof: 'prova de balas, bulletproof, à prova de balas, prova de bala, à prova de bala',
  'self-repair': 'manutenção, self-repair, maintenance, autorreparo',
  missiles: 'mísseis, missiles, míssil, missile',
  languages: 'idiomas, languages, idioma, línguas',
  reflexes: 'reflexos, reflexes, reflexo',
  awake: 'desperto, awake, desperta, awakened',
};
export const implantOf = vocabulary(implantNames);
export const strengthOf = vocabulary({ strength: 'super força, força, super strength, strength' });

export function implantText(id: ImplantId, say: Say): string {
  const [portuguese = '', english = ''] = phrasesOf(implantNames[id]);
  return say(portuguese, english);
}
