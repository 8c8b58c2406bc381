import { type Thing, Things } from '../../../reading/things.ts';
import { phrasesOf } from '../../../reading/words.ts';
import { implantIds } from '../implants.ts';
import { weaponKinds } from '../weapons.ts';
import { implantNames } from './implant-words.ts';
import { kindName, models, otherWeapons, plainWords } from './weapon-words.ts';

export const things = new Things([
  ...implantIds.map((id): Thing => {
    const [name = ''] = phrasesOf(implantNames[id]);
    return { field: 'implants', name, spellings: implantNames[id], title: `term.${id}` };
  }),
  { field: 'implants', name: 'super força', spellings: 'super força, super strength' },
  ...weaponKinds.map((kind): Thing => ({
    field: 'weapons',
    name: kindName[kind][0],
    spellings: `${plainWords[kind]}, ${models[kind]}`,
    title: `term.${kind}`,
  })),
  { field: 'weapons', name: 'arma', spellings: otherWeapons },
]);
