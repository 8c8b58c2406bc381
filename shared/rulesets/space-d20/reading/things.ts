import { Things } from '../../../reading/things.ts';

/** The book names no weapons, and few skills. These words only tell where a stray line may belong. */
export const things = new Things([
  {
    field: 'weapons',
    name: 'arma',
    spellings:
      'pistola, revólver, rifle, fuzil, escopeta, espingarda, carabina, metralhadora, submetralhadora, blaster, canhão, ' +
      'arma de fogo, faca, adaga, punhal, espada, sabre, katana, lâmina, machado, martelo, lança, arpão, arco, besta, bastão, ' +
      'cajado, chicote, taser, pistol, gun, shotgun, knife, dagger, sword, blade, axe, spear, harpoon, bow, staff',
  },
  { field: 'armour', name: 'armadura', spellings: 'armadura, colete, couraça, blindagem, exoesqueleto, armour, armor' },
  { field: 'items', name: 'item', spellings: 'granada, bomba, seringa, kit médico, grenade, syringe, medkit' },
  {
    field: 'skills',
    name: 'perícia',
    spellings:
      'atletismo, acrobacia, furtividade, percepção, investigação, pilotagem, persuasão, intimidação, sobrevivência, ' +
      'medicina, tecnologia, athletics, stealth, perception',
  },
  { field: 'advantages', name: 'vantagem', spellings: 'anfíbio, amphibious' },
]);
